### Peg solitaire: the dialog for a new game, and the solver's verdict on a start, which the editor shows too.

added-title = Another board
replacing-title = A new game in place of { $board }
diagonal-jumps = Diagonal jumps
# The length of the board's side, in holes.
side-label = Side
# This begins the error about a typed number.
side-in-error = the side
board-type = Type { $number }: { $board }
board-shape = { $shape } of any side
# A noun: what a screen reader calls the preview.
board-name = Start
goal-hole-unused = Goal hole
goal-pattern = Goal pattern
clear-goal = No goal
empty-advice = Click a hole to start with it empty. A tick means that one peg can be reached from it.
goal-advice = Click the hole for the last peg. A tick means that it can be reached.
pattern-advice = Click each hole in which a peg is to stand at the end.
start = Start the game
empty-hole = Empty hole: { $empty }
goal-hole-none = Goal hole: none
goal-hole = Goal hole: { $hole }
# $empty is the hole that is empty at the start, such as D4.
one-peg-possible = From { $empty }: one peg can be reached
goal-possible = From { $empty }: one peg in { $goal } can be reached
one-peg-impossible = From { $empty }: one peg is impossible
goal-impossible = From { $empty }: one peg in { $goal } is impossible
one-peg-unknown = From { $empty }: it is not known whether one peg can be reached
goal-unknown = From { $empty }: it is not known whether one peg in { $goal } can be reached
thinking = From { $empty }: thinking…
solving = Solving
solutions-tip = Each order of the jumps counts as a solution
no-jump = No jump can be made from this start.
pattern-possible = The pattern can be reached.
pattern-impossible = The pattern cannot be reached.
pattern-unknown = It is not known whether the pattern can be reached.
winnable-in-goal = It can be won, and in the goal hole.
winnable-outside-goal = It can be won, but not in the goal hole.
winnable = It can be won.
par-proven = Fewest chains: { $chains }
par-found = Fewest chains found: { $chains }
solutions = Solutions: { $count }
solutions-pending = Solutions: counting…
solutions-uncounted = Solutions: too many positions to count
best-finish-proven = { $pegs ->
    [one] One peg is impossible. The best finish is { $pegs } peg.
   *[other] One peg is impossible. The best finish is { $pegs } pegs.
}
best-finish-found = { $pegs ->
    [one] One peg is impossible. The best finish found is { $pegs } peg.
   *[other] One peg is impossible. The best finish found is { $pegs } pegs.
}
win-unknown = { $pegs ->
    [one] It is not known whether it can be won. The best finish found is { $pegs } peg.
   *[other] It is not known whether it can be won. The best finish found is { $pegs } pegs.
}
