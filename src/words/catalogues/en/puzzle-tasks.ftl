### What a puzzle asks for, its hints, and the words that lessons and training puzzles share.

puzzle-card = The puzzle
task-card = The task
show-me = Show me
replaying = Watch the pegs.
outlook-unknown = It is not known whether this can still be done.

# On paper, squares mark the goal.
leave-pattern = Leave pegs on the squares, and nowhere else.
leave-one-in-goal = Leave one peg, on { $hole }.
leave-one-anywhere = Leave one peg, anywhere.
leave-fewest = Leave as few pegs as you can.
leave-pegs = { $pegs ->
    [one] Leave { $pegs } peg.
   *[other] Leave { $pegs } pegs.
}
leave-at-most = { $pegs ->
    [one] Leave { $pegs } peg or fewer.
   *[other] Leave { $pegs } pegs or fewer.
}
# $task is a whole sentence, and $par is such as "Par: 18 chains".
task-and-par = { $task } { $par }.

clear-instruction = Leave one peg.
clear-to-hole-instruction = Leave one peg on { $hole }.
key-instruction = Only one jump still lets you end with one peg. Make it.
par-instruction = { $chains ->
    [one] Leave one peg, in { $chains } chain.
   *[other] Leave one peg, in { $chains } chains.
}
par-to-hole-instruction = { $chains ->
    [one] Leave one peg on { $hole }, in { $chains } chain.
   *[other] Leave one peg on { $hole }, in { $chains } chains.
}
clear-task = Clear the board
key-task = Find the key jump
par-task = Make par
level = Level { $number }

hint-middle = Look in the middle
hint-top = Look in the top half
hint-bottom = Look in the bottom half
hint-left = Look in the left half
hint-right = Look in the right half
hint-peg = Move the peg at { $hole }
hint-jump = Hint: { $jump }
second-hint-offer = This hint is free. Another shows the peg, and counts as help.
third-hint-offer = Another hint shows its jump.

one-stranded = The peg at { $hole } can never be taken.
some-stranded = The pegs at { $holes } can never be taken.
many-stranded = The ringed pegs can never be taken.
no-peg-for-goal = No peg that is left can land in { $hole }.

level-refused = a level is { $lowest } to { $highest }, not { $number }
size-refused = a generated puzzle's size is { $least } to { $most }, not { $size }
