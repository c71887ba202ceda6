### Solitär: die Spalte neben dem Brett.

stop-best = Stopp
stop-best-name = Dein bestes Spiel anhalten
see-best = Zeigen
see-best-name = Dein bestes Spiel ansehen
see-best-tip = Zeigt jenes Spiel auf diesem Brett. Dein jetziges bleibt unverändert
give-up = Aufgeben
give-up-tip = Der Computer darf dir dieses Rätsel zeigen. Der Tag bleibt dann ungelöst
solution = Die Autorlösung
solution-tip = Die Lösung des Autors mit ihren Kommentaren ansehen
best-result = Bestleistung: { $record }
thinking = Denke nach
thinking-note = Das kann bis zu zwei Minuten dauern.
solving = Löse
seeking-par = Suche einen Weg auf Par…
play-advised = Spielen
line-is-shortest = Kürzer geht es ab hier nicht.
seeking-shorter = Suche kürzeren Weg…
line-is-shortest-found = Kein kürzerer Weg gefunden.
think-longer-failed = Auch längeres Denken half nicht.
think-longer = Länger denken
think-longer-tip = Auf allen Kernen einen Sieg suchen oder den Beweis, dass es keinen gibt
reviewing = Werte aus
show-waste = Zeigen
hinted-move = Tipp: { $chain }
next-move = Dann: { $chain }
line-length = Dieser Weg endet nach { $chains ->
    [one] { $chains } Kette
   *[other] { $chains } Ketten
}.
first-waste = Der erste ist Zug { $number }.
total-waste = Die mit + markierten Züge kosten zusammen { $chains ->
    [one] { $chains } Kette
   *[other] { $chains } Ketten
}.
analysis-tip = Coach, kürzester Weg, Auswertung deiner Züge und Zugeingabe
status = Status
puzzle-status-tip = Zeigt, ob dieses Rätsel noch lösbar ist. Zählt als Hilfe
table-status-tip = Zeigt für jedes Brett, ob es noch zu gewinnen ist
coach = Coach
coach-tip = Markiert jeden Sprung dieses Bretts als Sieg oder Verlust. Zählt als Hilfe
aim = Nur ins Ziel
aim-tip = Als Sieg zählt nur ein einzelner Stein auf dem hellen Feld
aim-with-pattern-tip = Hier gewinnt nur das Muster
aim-without-goal-tip = Dieses Brett hat kein Zielloch
moves-field = Zu spielende Züge
moves-hint = Züge tippen, z. B. D2-D4
