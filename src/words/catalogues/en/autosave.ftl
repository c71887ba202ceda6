### The notices about the autosave and the data folder.

# Each part- message stands for $what in "lost".
part-drawing = the editor's drawing
part-coop = the coop's list
part-match = the match of Play a thief
part-battle = the battle
part-puzzle = the puzzle
part-board = board { $number }
part-closed-list = the list of Recently closed
part-closed-game = a closed game ({ $description })
lost = The autosave has lost { $what }: { $cause }.
unwritable = Autosave cannot write to { $folder }: { $fault }. You can play on, and keep games with File > Save.
waiting = Autosave is waiting, so as not to overwrite { $path }. Keep games with File > Save.
second-window = Another Parlour is running, so this is window { $number }. It has an autosave of its own, and its games are offered at the next start.
damaged-and-set-aside = { $name } could not be read: { $cause }. It is kept as { $aside }.
damaged = { $name } could not be read: { $cause }. It stays where it is.
games-found = { $games ->
    [one] File > Recently closed has { $games } game that turned up in the data folder, perhaps from another computer or a backup.
   *[other] File > Recently closed has { $games } games that turned up in the data folder, perhaps from another computer or a backup.
}
# $loss is the sentence "lost".
lost-by-other-window = Another window left its autosave. { $loss }
# "It" is the data folder. This follows a colon.
folder-in-use = { $copies } other copies of Parlour are using it
cost-games-and-records = The games start afresh, and some records are missing.
cost-games = The games start afresh.
cost-records = Some records are missing.
cost-some-games = Your other games and your records are safe.
cost-nothing = Another copy was read instead.
works-again = Autosave works again. The games that it held are in File > Recently closed.
failed = Autosave has failed. Keep games with File > Save.
records-unwritable = cannot write to { $folder }: { $fault }
