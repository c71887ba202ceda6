### What is wrong with a typed or pasted list of moves, and how one was read. These are clauses, with no capital or full stop.

# The names of the notations, each of which stands for $notation below.
notation-coordinates = holes such as D4
notation-letters = the English board's letters
notation-row-first-from-0 = (row, column) from 0
notation-row-first-from-1 = (row, column) from 1
notation-column-first-from-0 = (column, row) from 0
notation-column-first-from-1 = (column, row) from 1
notation-numbers-from-1 = holes numbered from 1
notation-two-digits = two digits, the column and the row from the bottom
notation-numbers-from-0 = holes numbered from 0
read-as = read the moves as { $notation }
# $lines is such as "line 3" or "lines 1 and 2".
read-in-part = read the moves as { $notation }, and passed over { $lines }
no-longer-legal = { $jump } cannot be played: { $cause }
at-line = line { $line }: { $cause }
# $item is the move as it was typed.
at-move = move { $number } ({ $item }): { $cause }
at-move-and-line = move { $number } ({ $item }, line { $line }): { $cause }
# Parlour reads the letters of the directions, here and below, so they stay as they are.
unreadable = write a move as D2-D4, or as a hole and a direction, such as B4-R
triangular-directions = this board's directions are L, R, UL, UR, DL and DR
square-directions = this board's directions are L, R, U and D
diagonal-directions = this board's directions are L, R, U, D, UL, UR, DL and DR
not-a-move = it is not a move
off-board = the peg would land off the board
no-such-hole = the board has no such hole
takes-another-peg = the peg that this jump takes is on { $hole }
unclosed-bracket = a bracket is opened and not closed
unclosed-comment = a comment is opened and not closed
too-long = moves with comments or side lines may take { $megabytes } MB
in-side-line = in a side line, { $cause }
in-notation = read as { $notation }, { $cause }
reading = { $jump } as { $notation }
reading-without-move = missing as { $notation }
# $one and $other are each one of the two readings above.
ambiguous = the list is legal in two notations that differ, so write it with holes such as D4: this move is { $one }, but { $other }
