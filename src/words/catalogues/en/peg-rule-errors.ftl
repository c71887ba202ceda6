### Why a peg board, a jump or a game is refused. Each is a clause, with no capital and no full stop.

board-too-large = the board is { $columns } by { $rows }, and the limit is { $side } by { $side }
no-holes = the board has no holes
# The letter P and the dot stay as they are.
stray-symbol = row { $row } holds { $symbol }: a row is written with P, . and spaces
no-such-hole = the board has no hole { $hole }
no-diagonals = diagonal jumps are for the square lattice
not-a-jump = a peg jumps exactly two holes along a line of the board
no-peg = there is no peg at { $hole }
nothing-to-jump = there is no peg to jump over at { $hole }
landing-occupied = { $hole } is not empty
pattern-stands = the goal pattern stands, so the game is over
not-a-hole = { $typed } does not name a hole: write a column letter and a row number, such as D4
square-side = the side of a square is { $least } to { $most }, not { $side }
triangle-side = the side of a triangle is { $least } to { $most }, not { $side }
hexagon-side = the side of a hexagon is { $least } to { $most }, not { $side }
illegal-move = move { $number } ({ $jump }) is illegal: { $cause }
# A side line is a variation, as in chess.
illegal-side-move = move { $number } ({ $jump }) of a side line is illegal: { $cause }
empty-line = side line { $line } has no moves
detached-line = side line { $line } does not leave an earlier line between that line's moves
repeated-move = two lines have the same move { $number } ({ $jump }) where they part
no-such-line = the line in effect is { $line }, and there is no such side line
stray-comment = comment { $number } is not on a move of its line
too-many-lines = a game may have { $most } side lines
lines-too-deep = side lines may lie { $most } deep
too-many-jumps = the lines of a game on this board may have { $most } jumps in all
too-many-comments = a game may have { $most } comments
comment-too-long = a comment may have { $most } characters
count-too-large = this position is too large to count within the memory limit of 512 MB
count-too-many = this position has too many solutions to count: over 2^128
count-stopped = the count was stopped
# The name is a board's title or a hero's name.
name-too-long = a name may have at most { $most } characters, and this one has { $length }
