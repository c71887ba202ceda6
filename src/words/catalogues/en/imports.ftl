### Why a grid, a set, a game of Pegs or the output of a program cannot be read, and how a grid was read. These are clauses, with no capital or full stop.
### Parlour reads the lines in quotes, such as "lattice: square", so they stay in English. Pegs is the name of another program.

battle-log = this is the log of a battle, which is only for reading: to pass a game on, save it
raid-story = this is the story of a raid, which is only for reading: to pass a game on, save it
output-no-board = no board was found in it: the program must print the board after each move, with one symbol for all pegs and a visible one for empty holes
output-one-board = this is the only board: the program must print the board after each move, with one symbol for all pegs and a visible one for empty holes
# $boards is at least 2.
output-only-starts = it has { $boards } boards, but each is a start: the program must print the board after each move, with one symbol for all pegs and a visible one for empty holes
pegs-no-size = a Pegs game ID starts with its size, such as 7x7:
# "Specific..." is an item in the menu of Pegs.
pegs-seed = this is a Pegs random seed, which only Pegs can turn into a board: copy its "Specific..." game ID instead
pegs-several-ids = it holds more than one Pegs game ID: keep just one
pegs-wrong-letter = a Pegs board is written with P, H and O, not { $letter }
pegs-wrong-length = a { $width }x{ $height } Pegs board needs { $needed } letters, and this one has { $found }
pegs-only-square = Pegs has only square boards
pegs-no-diagonals = Pegs has no diagonal jumps
pegs-no-patterns = Pegs has no goal patterns
pegs-too-few-pegs = Pegs needs at least two pegs
pegs-no-empty-hole = Pegs needs an empty hole
pegs-damaged-record = this record of a Pegs save is damaged or cut short
pegs-record-missing = this Pegs save has no { $key } record: it may be cut short
pegs-not-a-number = { $key } is not a number
pegs-not-a-move = { $value } is not a move
pegs-other-game = it is a save of { $game }, not of Pegs
pegs-illegal-move = the move { $jump } is illegal: { $error }
pegs-size-missing = { $key } does not start with the board's size
pegs-outside-history = { $key } lies outside the history
pegs-steps-missing = { $key } promises { $promised } steps, but { $steps } follow: it may be cut short
second-set = another set starts here, and a file holds only one
nameless-board = the board above has no "{ $key }" line before it
# A colon and the fault follow this and the next.
place-set-name = the set's name
place-problem = problem { $number }, { $name }
grid-cell-list = this has a cell on each line: write each row of the board on one line
grid-doubtful-row = this could be a row of the board, or a figure beside it: leave it out, or fill the row with a mark for no hole
grid-mixed-indents = tabs and spaces are mixed in the indents, so the columns are unclear
grid-unknown-symbol = { $fault }: if it is no hole, add a line "no hole: { $symbol }"
grid-wide-symbols = it is unclear how many spaces are as wide as one of these symbols: fill the gaps with a third symbol
grid-no-pegs = this grid has no pegs
grid-digit-for-blanks = { $mark } could stand for { $mark } blanks or for one: write the blanks out or, if it is one, add a line "no hole: { $mark }"
grid-staircase = rows of 1, 2, 3... holes could be either lattice: stagger them, or add a line "lattice: triangular" or "lattice: square"
grid-one-row = the whole board is on one line: give each row a line of its own or, if it is one row, add a line "lattice: square"
grid-one-column = this has a cell on each line: write each row on one line or, if it is one column, add a line "lattice: square"
grid-no-jumps = no three of these holes are in a line, so no jump could be made: if that is meant, add a line "lattice: square"
unknown-text = this is not a save, a Pegs game ID, a grid of pegs and holes, or moves that can be played
grid-read-with-marks = { $lattice ->
    [triangular] read a triangular board, with { $peg } for a peg, { $empty } for an empty hole and { $mark } for no hole
   *[square] read a square board, with { $peg } for a peg, { $empty } for an empty hole and { $mark } for no hole
}
grid-read = { $lattice ->
    [triangular] read a triangular board, with { $peg } for a peg and { $empty } for an empty hole
   *[square] read a square board, with { $peg } for a peg and { $empty } for an empty hole
}
# $reading is one of the two messages above, and $lines is such as "line 3".
grid-read-in-part = { $reading }, and passed over { $lines }
