### Solitär: die Karte am Spielende.

time = Zeit { $time }.
new-best = Neue Bestleistung: { $record }.
old-best = Bestleistung: { $record }.
over-par = { $chains ->
    [one] { $chains } Kette
   *[other] { $chains } Ketten
}, { $extra } mehr als nötig.
over-record = { $chains ->
    [one] { $chains } Kette
   *[other] { $chains } Ketten
}, mindestens { $extra } mehr als nötig.
at-par = { $chains ->
    [one] { $chains } Kette
   *[other] { $chains } Ketten
}. Kürzer geht es nicht.
at-record = { $chains ->
    [one] { $chains } Kette
   *[other] { $chains } Ketten
}. Kein kürzerer Weg ist bekannt.
without-par = { $chains ->
    [one] { $chains } Kette
   *[other] { $chains } Ketten
}.
next-puzzle = Nächstes Rätsel
more-puzzles = Mehr Rätsel
play-again = Noch einmal
review = Spiel auswerten
review-tip = Öffnet die Analyse. Dort markiert die Zugliste die Züge, die das Spiel verlängert haben
helped-headline = Sieg, mit Hilfe
flawless-headline = Makellos!
lost = Kein Sprung mehr.
missed-goal = Weitere Sterne nur auf dem hellen Feld.
pattern-star = Das Muster
par-star = Par
goal-star = Auf { $goal }
