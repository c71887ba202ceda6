### Solitär: der Tisch.

show-all = Alle Bretter zeigen
card-name = Karte { $number }: { $board }
board-name = Brett { $number }
board-menu = Menü von Brett { $number }
standings-card = Rangliste
compare = Bretter vergleichen
first-compared = Erstes Brett im Vergleich
second-compared = Zweites Brett im Vergleich
equal-pegs = Gleich viele Steine.
total-pegs = Steine insgesamt: { $pegs }
more-pegs = { $board } hat { $gap ->
    [one] { $gap } Stein
   *[other] { $gap } Steine
} mehr.
fewer-pegs = { $board } hat { $gap ->
    [one] { $gap } Stein
   *[other] { $gap } Steine
} weniger.
best-play-tip = Er folgt dem besten Weg, den er findet
random-play-tip = Er springt zufällig, wie der Computer der Vorlage
puzzle-board-name = Rätsel
best-board-name = Bestes Spiel
stop-replay = Wiedergabe stoppen
replay-progress = Bestes Spiel: { $played } von { $jumps }
puzzle-card = Das Rätsel
side-card = Das gewählte Spiel
training-help = Springe per Klick oder Ziehen über einen Nachbarn ins leere Loch dahinter.
editor-help = Wähle ein Werkzeug und klicke oder ziehe übers Brett. Der Löser sagt, ob dein Rätsel lösbar ist.
library-help = Wähle eine Lektion oder ein Rätsel. Die Spiele auf dem Tisch bleiben erhalten.
cursor-keys = Pfeile
cursor-effect = Cursor bewegen
press-keys = Enter, Leertaste
press-in-editor-effect = Werkzeug nutzen
press-effect = Stein aufnehmen und absetzen
release-key = Esc
release-effect = Den Stein loslassen
zoom-keys = +, -, Rad, Ziehen
zoom-effect = Großes Brett zoomen, schieben
