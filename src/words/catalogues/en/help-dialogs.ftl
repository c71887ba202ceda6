### The dialogs of the Help menu: Rules, Keys and About.

rules-title = Rules
# The keys of the keyboard.
keys-title = Keys
# The heading of the keys that work in every tab.
everywhere = Everywhere
# The names of two keys.
press-keys = Tab, Enter
press-effect = Reach and press any control
leave-key = Esc
leave-effect = Close a dialog, or leave a control
# This and the next four repeat the entries of the Computer menu.
computer-step = Computer: make one move
computer-play = Computer: play to the end
computer-step-all = Computer: one move on all boards
computer-play-all = Computer: all boards to the end
computer-round = Computer: play the rest of the round
about-title = About Parlour
version = Version { $version }
origins = The three games come from classic programming assignments. Baba Yaga's coop teaches a student to check input and take turns. Heroes against the Borg teaches classes, with three kinds of hero that share their basic rules. Peg solitaire teaches how to keep several boards at once, and to save them. Each game's tab opens on the assignment's own game, so you can check your version against it. The lessons, puzzles, missions and Play a thief are Parlour's own.
# "Model-made" means made by a language model.
translations = The translations are model-made, and have not been read by native speakers.
data-folder = Data folder
data-folder-path = Your open games and your progress are kept in { $folder }
no-data-folder = There is none, so only the games that you save in files are kept.
copy-path = Copy the folder's path
# The legal notices.
notices = Notices
notices-tip = The licences of the fonts and libraries in Parlour
