### What the check of another program's output has found. These are clauses, with no capital or full stop.

rule-not-taken = the jumped peg on { $over } was not taken out
rule-nothing-jumped = there was no peg on { $over } to jump over
rule-not-a-jump = a peg may move only by jumping over its neighbour
rule-diagonal = a peg may not jump diagonally on this board
rule-not-straight = a peg must jump its neighbour into the hole straight behind it
rule-no-landing = a jump must land a peg in an empty hole
rule-wrong-count = one jump empties two holes and fills one
rule-off-board = a peg has landed off the board
rule-off-board-at = a peg has landed off the board, at { $hole }
rule-new-hole = a new hole has appeared
rule-new-hole-at = a new hole has appeared, at { $hole }
rule-lost-holes = the board has lost { $holes }
# $emptied and $filled are each a list such as "D2 D3", or one of the next two messages. $rule is one of the rules above.
wrong-change = it empties { $emptied } and fills { $filled }, but { $rule }
no-hole-changed = no hole
many-holes-changed = { $count ->
    [one] { $count } hole
   *[other] { $count } holes
}
unknown-symbol = { $symbol } is not the peg, the empty hole or the mark for no hole
row-out-of-line = this row does not line up with the rows above it
gap-missing = the board on line { $line } does not follow from any before it by one jump, so boards are missing or a file was loaded
gap-start-or-jump = the board on line { $line } could be a new start, or a first jump that was only partly made
gap-misprint = the board on line { $line } looks like a part of a game's board, or one that is printed wrongly
gap-unreadable = the board on line { $line } cannot be read: { $cause }
gap-too-many = the board on line { $line } and all after it were not checked, since there are too many games and faults before it
verdict-illegal = step { $number }, on line { $line }, is illegal: { $cause }
# "It" is a game.
verdict-not-judged = it cannot be judged: { $cause }
verdict-partly-judged = { $steps ->
    [one] it cannot be judged beyond { $steps } legal step: { $cause }
   *[other] it cannot be judged beyond { $steps } legal steps: { $cause }
}
verdict-one-legal-step = the one step is legal
# $steps is never 1.
verdict-legal = all { $steps } steps are legal
verdict-backwards = { $verdict } (the game is printed backwards)
