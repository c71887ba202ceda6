### Peg solitaire: the table with its cards and standings, and the help for the whole tab.

show-all = Show all boards
card-name = Card { $number }: { $board }
board-name = Board { $number }
board-menu = Board { $number } menu
standings-card = Standings
compare = Compare two boards
first-compared = First board to compare
second-compared = Second board to compare
equal-pegs = Neither has more pegs.
total-pegs = Pegs on all boards: { $pegs }
more-pegs = { $gap ->
    [one] { $board } has { $gap } peg more.
   *[other] { $board } has { $gap } pegs more.
}
fewer-pegs = { $gap ->
    [one] { $board } has { $gap } peg fewer.
   *[other] { $board } has { $gap } pegs fewer.
}
# "It" is the computer.
best-play-tip = It follows the best line that it can find
random-play-tip = It jumps at random, as the assignment's computer does
puzzle-board-name = Puzzle
best-board-name = Best game
stop-replay = Stop the replay
# Both numbers count jumps.
replay-progress = Best game: { $played } of { $jumps }
puzzle-card = The puzzle
side-card = The game in focus
training-help = Click or drag a peg over a neighbour into the empty hole beyond.
editor-help = Pick a tool, then click or drag over the board. The solver says whether your puzzle can be won.
library-help = Pick a lesson or a puzzle. The games on the table stay as they are.
cursor-keys = Arrows
cursor-effect = Move the cursor
press-keys = Enter or Space
press-in-editor-effect = Use the tool
press-effect = Lift a peg, and put it down
release-key = Esc
release-effect = Let go of the peg in hand
zoom-keys = +, -, wheel, drag
zoom-effect = Zoom and pan a large board
