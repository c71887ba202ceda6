### What is said of any peg game: its goal, its counts, its score and its result. A chain is a run of jumps by one peg.

goal-hole = Goal hole: { $hole }
goal-pattern = Goal pattern: { $holes }
how-to-play = Click or drag a peg over a neighbour into the empty hole beyond. Leave as few pegs as you can.
how-to-play-pattern = Jump pegs over their neighbours until they stand on exactly the pale tiles.
task-pattern = Leave pegs on the pale tiles, and nowhere else.
task-goal-only = A win is one peg in { $hole }.
task-goal = Leave 1 peg, ideally on the pale tile, { $hole }.
# The best finish is the fewest pegs that a start allows.
task-best-finish = { $pegs ->
    [one] Leave { $pegs } peg, the best finish here.
   *[other] Leave { $pegs } pegs, the best finish here.
}
task-pegs = { $pegs ->
    [one] Leave { $pegs } peg.
   *[other] Leave { $pegs } pegs.
}
task-at-most = { $pegs ->
    [one] Leave { $pegs } peg or fewer.
   *[other] Leave { $pegs } pegs or fewer.
}
task-fewest = Leave as few pegs as you can.
# A hole and what it holds, for a tooltip or a screen reader.
cell-peg = { $hole } peg
cell-empty = { $hole } empty
# $empty counts holes, and $taken counts pegs.
board-counts = { $pegs ->
    [one] { $pegs } peg, { $empty } empty, { $taken } taken
   *[other] { $pegs } pegs, { $empty } empty, { $taken } taken
}
# A score follows a colon, as in "Your best: the goal in 18 chains".
score-in-goal = { $chains ->
    [one] the goal in { $chains } chain
   *[other] the goal in { $chains } chains
}
score = { $pegs ->
    [one] { $pegs } peg
   *[other] { $pegs } pegs
} in { $chains ->
    [one] { $chains } chain
   *[other] { $chains } chains
}
# Par is the fewest chains that are possible. A record is the fewest that are known.
par = Par: { $chains }
record = Record: { $chains }
par-with-unit = { $chains ->
    [one] Par: { $chains } chain
   *[other] Par: { $chains } chains
}
record-with-unit = { $chains ->
    [one] Record: { $chains } chain
   *[other] Record: { $chains } chains
}
# A headline has room for two or three words.
headline-no-jump = No jump to make
headline-won = Won
headline-best-finish = { $pegs ->
    [one] Won, on { $pegs } peg
   *[other] Won, on { $pegs } pegs
}
headline-in-goal = Won, in the goal
headline-missed-goal = Not in the goal
pegs-left = { $pegs ->
    [one] { $pegs } peg left
   *[other] { $pegs } pegs left
}
result-no-jump = No jump can be made from this start
result-pattern = Won: the pattern stands
result-in-goal = Perfect: 1 peg, in the goal hole
result-one-peg = Won: 1 peg left
result-best-finish = { $pegs ->
    [one] Won: { $pegs } peg left, which is the best finish
   *[other] Won: { $pegs } pegs left, which is the best finish
}
result-missed-goal = 1 peg left, but not in the goal
result-missed-pattern = { $pegs ->
    [one] { $pegs } peg left, and not the pattern
   *[other] { $pegs } pegs left, and not the pattern
}
result-over-best = { $pegs ->
    [one] { $pegs } peg left, { $more } more than the best finish
   *[other] { $pegs } pegs left, { $more } more than the best finish
}
