### Peg solitaire: the board editor.

drawing-card = The drawing
tools-card = The tools
no-pegs = Put some pegs on the board.
# What a screen reader calls the board that is being drawn.
board-name = Draft
drawing-advice = Click or drag over the board. Reverse builds a problem that can be solved.
goal-advice = Mark one hole for the last peg, or several for a pattern.
reverse-start-advice = Click the hole in which the last peg is to stand.
reverse-stuck-advice = No jump can be taken back. Press Empty to start from the finish.
reverse-advice = Click a ringed peg, and then the hole that it jumped from.
heading = Board editor
name-label = Name
name-field = The board's name
# A noun. It and its three choices share one narrow row.
mirror-label = Mirror
mirror-off = Off
mirror-across = Across
mirror-both = Both ways
diagonal-jumps = Diagonal jumps
# This and the next three buttons are verbs, and share one narrow row.
fill = Fill
fill-tip = Put a peg in every hole
empty = Empty
empty-tip = Take out every peg
invert = Invert
invert-tip = Swap the pegs and the empty holes
erase-all = Erase all
erase-all-tip = Remove every hole, to draw a new shape
play = Play this board
add = Add to My problems
add-refused-tip = It is there already, or has no jump to begin with
copy = Copy
# $empty is the number of empty holes.
counts = { $pegs ->
    [one] { $pegs } peg, { $empty } empty
   *[other] { $pegs } pegs, { $empty } empty
}
# The five tools share one narrow row.
peg-tool = Peg
hole-tool = Hole
erase-tool = Erase
goal-tool = Goal
# The tool that plays jumps backwards.
reverse-tool = Reverse
name-hint = My board
fewer-columns = Fewer columns
more-columns = More columns
columns = { $count } columns
fewer-rows = Fewer rows
more-rows = More rows
rows = { $count } rows
start-from = Start from { $board }
too-large-tip = The editor takes boards up to { $side } by { $side }
replace = Replace { $problem }
