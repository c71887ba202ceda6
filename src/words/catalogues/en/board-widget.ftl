### The drawing of a peg board: its tooltips, and what screen readers say of it. $board is its name.

# $cell, here and below, is a hole with what it holds, such as "D4 peg".
board-with-cursor = { $board }, cursor on { $cell }
hole-name = { $board } { $cell }
zoom-in = Zoom in on { $board }
zoom-out = Zoom out of { $board }
zoom-tip = The wheel zooms too, and a drag pans
no-hole = { $hole } no hole
# A peg is in hand once the player has picked it up.
held-in-goal = { $cell }, in hand, goal
held = { $cell }, in hand
goal = { $cell }, goal
