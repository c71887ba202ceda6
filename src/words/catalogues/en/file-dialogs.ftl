### The dialogs and questions about opening, saving and exporting, and the remarks on what came of them.

open-title = Open a game
save-title = Save the game
export-title = Export
import-title = Import progress
nothing-opened = Nothing was opened.
nothing-saved = Nothing was saved.
nothing-exported = Nothing was exported.
nothing-imported = Nothing was imported.
what-to-save-title = What should be saved?
save-table = The whole table
save-one-board = Only this board: { $board }
what-to-save-text = { $boards ->
    [one] The table has { $boards } board. From now on, Save writes what you choose here.
   *[other] The table has { $boards } boards. From now on, Save writes what you choose here.
}
# A kind of file: the saved games of Parlour.
kind-saves = Parlour saves
# $ending is such as PNG.
kind-by-ending = { $ending } files
# The names that are offered for new files, which get hyphens and lower case.
coop-file-name = My coop
battle-file-name = My battle
expedition-file-name = My expedition
table-file-name = My table
progress-file-name = Parlour progress
# It goes to the folder that holds this one.
parent-folder = Up
name-label = Name
name-field = File name
name-hint = a name, or a whole path
save-here = Save here
open-chosen = Open this
cannot-list = cannot list this folder: { $cause }
changed-title = The file has changed
maybe-changed-title = The file may have changed
replace-title = Replace the file?
changed-text = { $file } has changed since Parlour last read or wrote it.
maybe-changed-text = { $file } may have changed since Parlour last read or wrote it.
exists-text = { $file } already exists.
holds-no-game = Parlour cannot open it as a game.
holds-coop = It holds a list of coop games ({ $game }).
holds-expedition = It holds an expedition ({ $game }).
holds-battle = It holds a battle ({ $game }).
holds-board = It holds a peg game ({ $game }).
holds-table = It holds a table of peg boards ({ $game }).
holds-set = It holds a set of problems ({ $game }).
# "Replace" is the button.
replace-with-coop = Replace puts a list of coop games ({ $game }) in its place.
replace-with-expedition = Replace puts an expedition ({ $game }) in its place.
replace-with-battle = Replace puts a battle ({ $game }) in its place.
replace-with-board = Replace puts a peg game ({ $game }) in its place.
replace-with-table = Replace puts a table of peg boards ({ $game }) in its place.
replace-with-set = Replace puts a set of problems ({ $game }) in its place.
save-as = Save as…
replace = Replace
# It opens the game that is now in the file.
open-theirs = Open theirs
another-name = Another name…
waiting = Waiting for the file dialog.
export-failed = Nothing was exported: { $cause }.
no-browser = No browser could be started. Open { $path } in one to print it.
saved = Saved { $file }.
exported = Exported { $file }.
booklet-written = The booklet is in { $path }
other-ending-title = Another kind of picture
write-with-right-ending = Write { $file }
afresh-title = Start afresh?
afresh-text = Your level, lessons, days, missions and bests go to a dated file in { $folder }, and File > Import progress brings them back. Your own problems, your open games and your settings stay.
set-aside = Set my progress aside
progress-set-aside = Your old progress is in { $path }.
table-full-title = The table is full
table-full-for-file = The table holds { $most } boards. To open { $file }, { $board } can go to File > Recently closed.
table-full-for-board = The table holds { $most } boards. To open this one, { $board } can go to File > Recently closed.
replace-board = Replace { $board }
kept-file-changed = That game was kept in { $file }, which has changed since. It now holds: { $game }.
opened-in-editor = That position is now in the editor.
set-added = Added to the library: { $set }.
set-unchanged = { $set } has all of that already, and stays as it is.
set-differs = Problems with another author, text or solution than yours: { $differing }. Yours stay. To take these, delete yours and open the set again.
# $kept is a number of problems.
set-extended = { $added ->
    [one] Added { $added } problem to { $set }, which had the other { $kept }.
   *[other] Added { $added } problems to { $set }, which had the other { $kept }.
}
opened = Opened: { $game }.
cannot-open-file = Cannot open { $file }: { $cause }.
cannot-open-game = Cannot open the game: { $cause }.
