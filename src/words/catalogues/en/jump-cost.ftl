### What a winning jump costs, on the board and in the coach's list. There is very little room.

on-par = on par
best = best
# One peg can still be left, but not in the goal hole.
off-goal = off goal
# $cost is one of the above, or a number of chains such as "+2".
unproven = { $cost }?
