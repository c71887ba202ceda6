### A set of the player's own problems, on the Puzzles page, with its menus.

problem-menu = Menu of { $problem }
set-heading = { $problems ->
    [one] { $set }: { $problems } problem
   *[other] { $set }: { $problems } problems
}
set-copied = Copied the set as text.
problem-copied = Copied the problem as text.
# "Game > Add to a set" names a menu and its item.
empty-set = Problems of your own are kept here, in sets. Compose one, choose Game > Add to a set on any board or puzzle, or open a set that a friend has sent.
compose = Compose a problem
set-menu = This set
print-set = Print…
export-set = Write it to a file…
export-set-tip = One text file, which adds the set for whoever opens it
copy = Copy to share
rename-set = Rename…
delete-set = Delete the set
# "File > Recently closed" names a menu and its item.
delete-set-tip = It goes to File > Recently closed
edit-board = Edit the board
edit-details = Name, author, text and set…
# A verb.
duplicate = Duplicate
move-first = Move to the start
move-earlier = Move earlier
move-later = Move later
move-last = Move to the end
delete-problem = Delete
