### Les quantités.

pegs = { $count ->
    [one] { $count } pion
   *[other] { $count } pions
}
chains = { $count ->
    [one] { $count } rafle
   *[other] { $count } rafles
}
games = { $count ->
    [one] { $count } partie
   *[other] { $count } parties
}
problems = { $count ->
    [one] { $count } problème
   *[other] { $count } problèmes
}
puzzles = { $count ->
    [one] { $count } défi
   *[other] { $count } défis
}
