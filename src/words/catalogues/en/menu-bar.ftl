### The menu bar, its submenus, and the state of the file at its right end.

# The five menus share a row with the tabs, so their names must be short.
file = File
edit = Edit
game = Game
view = View
help = Help
recent-files = Recent files
examples = Examples
recently-closed = Recently closed
save-as-submenu = Save as
other-copies = Copy in another form
looks = Boards and pegs
# The loudness of the sounds.
volume = Volume
# An entry of Recently closed, with why it is there.
closed-entry = { $game } ({ $reason })
saved-in = Saved in { $file }
save = Save
save-as = Save as…
# Parlour will ask whether the board or the table is meant.
save-undecided = Save…
save-list = Save the list
save-list-as = Save the list as…
save-battle = Save the battle
save-battle-as = Save the battle as…
save-board = Save the board
save-board-as = Save the board as…
save-table = Save the table
save-table-as = Save the table as…
save-drawing = Save the drawing
save-drawing-as = Save the drawing as…
language = Language
# Parlour uses the language that the computer is set to.
system-language = As the system
# A noun: the board in the editor. The states have little room.
drawing = Drawing
drawing-tip = The autosave keeps it. File > Save writes a copy of it as a board.
autosaved = Saved as you play
autosaved-tip = The autosave brings it back at the next start.
not-saved = Not saved
not-saved-tip = The autosave is not working.
no-file-tip = File > Save makes a file of it.
unsaved-changes = Unsaved changes to { $file }
list-file-tip = Save writes the list of games to { $path }
battle-file-tip = Save writes this battle to { $path }
board-file-tip = Save writes this board to { $path }
table-file-tip = Save writes all the boards to { $path }
