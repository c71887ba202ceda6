### Dialoge beim Einlesen von Text.

symbols-title = Welches Zeichen ist was?
symbols-text = Wähle die Zeichen für einen Stein und ein leeres Loch und prüfe die Vorschau.
peg-symbol = Stein: { $symbol }
empty-symbol = Leer: { $symbol }
reading = Lese…
open-board = Dieses Brett öffnen
games-title = Die Spiele in dieser Ausgabe
open-all = Alle nebeneinander öffnen
open-first = Die ersten { $games } nebeneinander öffnen
all-legal = Alle { $games } Spiele sind gültig, und jedes Brett ist zugeordnet.
some-illegal = Von { $games } Spielen { $illegal ->
    [one] ist { $illegal }
   *[other] sind { $illegal }
} regelwidrig.
some-unjudged = Von { $games } Spielen { $unjudged ->
    [one] ist { $unjudged }
   *[other] sind { $unjudged }
} nicht zu beurteilen.
some-illegal-and-unjudged = Von { $games } Spielen { $illegal ->
    [one] ist { $illegal }
   *[other] sind { $illegal }
} regelwidrig und { $unjudged } nicht zu beurteilen.
legal-game = Spiel { $number }: gültig
unjudged-game = Spiel { $number }: ohne Urteil
illegal-game = Spiel { $number }: ungültig
last-line = Es endet in Zeile { $line }.
open = Öffnen
open-game = Spiel { $number } öffnen
