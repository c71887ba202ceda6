### Why a file cannot be opened or saved, and what a file holds. Most are clauses that follow a colon, in which "it" is the file.

cannot-open = cannot open { $path }: { $cause }
cannot-check = cannot check { $path }: { $cause }
cannot-save = cannot save { $path }: { $cause }
too-large = it is larger than the limit of { $megabytes } MB
newer-format = it comes from a newer Parlour (format version { $version }): update Parlour to open it
part-missing = { $name } is missing
other-symbols = line { $line }: the symbols are { $symbols }, not just P and . (say which is the peg and which the empty hole)
# The words in quotes are read by Parlour, and stay in English.
several-boards = line { $line }: a second board starts here, so the text holds two boards or more: keep just one or, if they are one board, add a line "lattice: square" or "lattice: triangular"
on-line = line { $line }: { $cause }
# $kind is such as "a battle" or "a peg game".
not-a-battle = it holds { $kind }, not a battle
not-a-peg-game = it holds { $kind }, not a single peg game
folder = it is a folder, not a file
device = it is a device or a pipe, not a file
read-only = it is read-only
circular-link = it is a link that leads in a circle
not-text = it is not text, or is UTF-16 with no byte-order mark: save it as UTF-8
wrong-checksum = its content does not match its checksum
export-over-source = a game was read from that file, and an export would replace it: choose another name
in-data-folder = it belongs to the data folder, where Parlour keeps your games and records: choose another name
holds-no-text = it holds something that is not text
holds-progress = it holds progress ({ $summary })
# $kind is such as "a battle" or "a peg game". $document describes it.
holds-game = it holds { $kind } ({ $document })
holds-text = { $bytes ->
    [one] it holds { $bytes } byte of text, starting { $start }
   *[other] it holds { $bytes } bytes of text, starting { $start }
}
empty = it is empty
diagram-format = diagrams are SVG pictures
booklet-format = a booklet is an HTML file, of which a browser makes a PDF
# $format is one of the two messages above.
wrong-ending = { $format }, so name the file { $name }
bad-part-name = { $name } is not the name of a file
needs-part = a game of it is in { $name }, so it can be opened only as a file
not-one-set = it does not hold the problems of exactly one set
# Each place- message names a part of a file. A colon and the fault follow it.
place-board = board { $number }
nested-autosave = it holds an autosave within an autosave
closed-list = it is the autosave's list of closed games, not a game
# The command between the backticks stays as it is.
progress-not-game = it holds progress, not a game: use File > Import progress or `parlour progress --import`
autosave-not-progress = it is an autosave, which holds games but no progress
game-not-progress = it is a saved game, not a file that Export progress wrote
place-side-line = side line { $number }
place-title = the title
place-goal = the goal
two-goals = it has both a goal hole and a goal pattern
cut-short = it is cut short at line { $line }
not-json = not valid JSON ({ $cause })
in-key = in { $key }: { $cause }
word-expected = expected a word in quotes
list-too-long = this list is too long
# This and the next replace a part of a message from the JSON reader, the rest of which is in English.
unknown-word = unknown word
number-expected = expected a whole number in range
too-deep = it is nested far more deeply than any save
played-beyond-history = "{ $key }" is { $played }, but the history has only { $steps }
list-over-limit = this list is longer than the limit of { $limit }
other-json = it is JSON, but not a Parlour save: its "{ $key }" is not "{ $value }"
no-version = it has no format version
# $hero is a class of hero, and $deed is an action such as Heal.
deed-of-another = the { $hero } has no { $deed }
heal-with-target = Heal has no target
target-missing = { $deed } needs the number of a Borg as its target
wrong-fight = its battle is not the fight that its expedition has come to
kinds-need-open-dice = it has kinds of Borg, which need "{ $key }": "{ $value }"
unequal-lists = "{ $one }" and "{ $other }" are not equally long
# $hero is a class of hero.
place-hero = the { $hero }
place-turn = turn { $number }
place-fight = fight { $number }
no-content = it has no content
not-an-autosave = it is a single save, not an autosave
misplaced-game = it holds { $kind }, not the game that belongs there
