### The commands that work in every tab. Each has a label for menus and buttons, and a tooltip.

# A verb.
open = Open…
open-tip = Open a saved game, or a board as text
save = Save
save-tip = Write the file that is named at the top right, or choose one
save-as = Save as…
save-as-tip = Write the same to another file
save-board = Save board
save-board-tip = Save this peg board alone, in a file of its own
save-table = Save table
save-table-tip = Save all the peg boards in one file
take-back-last = Take back the last closed game
take-back-last-tip = Bring back the game that was last replaced or closed
take-back = Take back
take-back-tip = Bring that game back
own-chooser = Use Parlour's own chooser
own-chooser-tip = For a desktop whose file dialog does not appear
# A verb.
paste = Paste
paste-tip = Paste a board, a saved game or a list of moves
quit = Quit
quit-tip = Everything comes back at the next start
# The name of a tab: a hen house. There is very little room in the four tabs.
show-coop = Coop
show-coop-tip = Baba Yaga's coop
# A noun.
show-battle = Battle
show-battle-tip = Heroes against the Borg
show-pegs = Pegs
show-pegs-tip = Peg solitaire
# The start page.
show-home = Home
show-home-tip = All three games, and today's puzzle
analysis = Analysis
analysis-tip = Show or hide the tools for studying a game
export-progress = Export progress…
export-progress-tip = Write your progress and your settings to one file, for another computer
import-progress = Import progress…
import-progress-tip = Add the progress in an exported file to yours. None of yours gets worse
start-afresh = Start afresh…
start-afresh-tip = Set all your progress aside in a file, and begin again
# This and the next entry follow "Save as" in a menu.
save-board-as = This board…
save-board-as-tip = Save the chosen peg board alone, in a file of its own
save-table-as = The whole table…
save-table-as-tip = Save all the peg boards in one file
theme-system = System theme
theme-system-tip = Dark or light, as the system is
theme-dark = Dark theme
theme-dark-tip = Always dark
theme-light = Light theme
theme-light-tip = Always light
zoom-in = Zoom in
zoom-in-tip = Make everything larger
zoom-out = Zoom out
zoom-out-tip = Make everything smaller
zoom-reset = Actual size
zoom-reset-tip = Undo the zoom
reduced-motion = Reduced motion
reduced-motion-tip = Show each result at once, without animation
clock = Clock in puzzles
clock-tip = Show how long a puzzle has taken so far
# A verb.
mute = Mute
mute-tip = Turn the sound off, or on again
# The keys of the keyboard.
keys = Keys
keys-tip = List the keys of this game
rules = Rules
rules-tip = The full rules of this game
about = About
about-tip = The version, where your games are kept, and the notices
