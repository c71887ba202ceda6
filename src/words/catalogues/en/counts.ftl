### Counts that stand alone, as a label or after a colon. A sentence has its own plurals.

pegs = { $count ->
    [one] { $count } peg
   *[other] { $count } pegs
}
chains = { $count ->
    [one] { $count } chain
   *[other] { $count } chains
}
games = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
problems = { $count ->
    [one] { $count } problem
   *[other] { $count } problems
}
puzzles = { $count ->
    [one] { $count } puzzle
   *[other] { $count } puzzles
}
