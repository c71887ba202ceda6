### The dialogs that ask which symbol of a text is the peg, and that list the games in another program's output.

symbols-title = Which symbol is which?
symbols-text = Pick the symbols that stand for a peg and for an empty hole, and check the preview.
peg-symbol = Peg: { $symbol }
empty-symbol = Empty: { $symbol }
reading = Reading…
open-board = Open this board
games-title = The games in this output
open-all = Open all side by side
open-first = Open the first { $games } side by side
# $games is at least 2, here and below.
all-legal = All { $games } games are legal, and every board is accounted for.
some-illegal = Of { $games } games, { $illegal } broke a rule.
some-unjudged = Of { $games } games, { $unjudged } cannot be judged.
some-illegal-and-unjudged = Of { $games } games, { $illegal } broke a rule and { $unjudged } cannot be judged.
legal-game = Game { $number }: legal
unjudged-game = Game { $number }: not judged
illegal-game = Game { $number }: illegal
last-line = It ends on line { $line }.
# A verb, on a narrow button.
open = Open
open-game = Open game { $number }
