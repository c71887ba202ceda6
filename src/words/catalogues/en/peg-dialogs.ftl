### Peg solitaire: the dialogs for a comment, a new name and the details of a problem.

start-comment-title = Comment on the start
comment-title = Comment on { $jump }
comment-field = The comment
comment-advice = Leave it blank to remove the comment.
# The button that saves what was typed.
keep = Keep
rename-board-title = Rename the board
board-title-field = The board's title
rename-set-title = Rename the set
set-name-field = The set's name
rename = Rename
change-problem-title = The problem's details
add-problem-title = Add to a set
keep-solution = Keep my moves and comments as its solution
problem-is-there = That set has this problem already.
without-solution = To give it a solution, solve it and choose Game > Add to a set.
with-solution = Its solution stays hidden until it is solved or given up.
replace-problem = Replace it
add-problem = Add it
name-label = Name
name-field = The problem's name
author-label = Author
author-field = The problem's author
author-hint = optional
text-label = Text
# The solver here is the person who solves the problem.
text-field = The line for its solver
text-hint = a line for its solver, optional
# A noun: a collection of problems.
set-label = Set
set-field = The problem's set
set-hint = a new name makes a new set
set-menu = Choose a set
