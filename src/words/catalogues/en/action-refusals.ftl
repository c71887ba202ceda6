### Why an action is refused. Each is a clause, which gets its capital and its full stop where it is shown.

jump = { $jump } cannot be played: { $cause }
# Here and in the next, $limit is a whole clause, such as "a game may have 100 side lines".
too-many-lines = { $limit }, so delete a side line or start a new game
# "Another" is another comment.
too-many-comments = { $limit }, so remove another
past-undoing = in an expedition, Undo reaches back only to the start of the round
coop-list-full = the coop's list is full at { $games } games, and File > New game starts another
too-large-to-edit = the editor takes boards up to { $side } by { $side }
daily-is-open = the computer shows a daily puzzle only once it is solved or given up
not-set-aside = your progress changed while it was being set aside, so nothing was cleared
problem-is-kept = { $set } already has this problem under this name
set-exists = there is a set named { $set } already
too-many-boards = a table holds at most { $boards } boards
too-many-holes = the boards would have { $holes } holes in all, and the limit is { $limit }
no-boards = a table needs at least one board
problem-too-large = a problem may have up to { $side } columns and { $side } rows
problem-without-jump = a problem needs a jump to begin with
problem-without-name = a problem needs a name
# The line is a sentence for the person who is to solve the problem.
problem-text-too-long = the line for the solver may have { $limit } characters, and this one has { $length }
problem-solution-illegal = the solution cannot be played from the problem's start
