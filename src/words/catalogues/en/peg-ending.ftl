### Peg solitaire: the card that comes up when a game ends.

time = Time { $time }.
new-best = A new best: { $record }.
old-best = Your best: { $record }.
over-par = { $chains ->
    [one] { $chains } chain, { $extra } more than it takes.
   *[other] { $chains } chains, { $extra } more than it takes.
}
over-record = { $chains ->
    [one] { $chains } chain, at least { $extra } more than it takes.
   *[other] { $chains } chains, at least { $extra } more than it takes.
}
at-par = { $chains ->
    [one] { $chains } chain. Nobody can do it in fewer.
   *[other] { $chains } chains. Nobody can do it in fewer.
}
at-record = { $chains ->
    [one] { $chains } chain. No shorter way is known.
   *[other] { $chains } chains. No shorter way is known.
}
without-par = { $chains ->
    [one] { $chains } chain.
   *[other] { $chains } chains.
}
next-puzzle = Next puzzle
more-puzzles = More puzzles
play-again = Play again
review = Review the game
review-tip = Opens Analysis, where the move list marks the moves that made the game longer
helped-headline = Won, with help
flawless-headline = Flawless!
lost = No jump is left.
missed-goal = The other stars need the pale tile.
# This and the next two stand under a star, with very little room.
pattern-star = The pattern
par-star = Par
goal-star = In { $goal }
