### Peg solitaire: the dialog that makes a booklet.

title = Print
working = Working out the answers
game-subject = The open game
set-subject = A set
set-choice = The set
training-subject = Fresh training puzzles
count-label = Puzzles
# This begins the error about a typed number.
count-in-error = the number of puzzles
level-label = Level
level-slider = The level
per-page-label = On each page
one-per-page = 1, to play with coins
with-answers = The answers follow, on pages of their own
answer-withheld = A daily puzzle gets its answer once it is solved or given up.
advice = The booklet opens in your browser, which prints it or makes a PDF.
make = Make the booklet
library-set = { $shelf }: { $set }
game-refused = this game cannot be printed: { $error }
training-title = Training, level { $level }
