### Solitär: ein neues Spiel.

added-title = Weiteres Brett
replacing-title = Neues Spiel statt { $board }
diagonal-jumps = Diagonalsprünge
side-label = Seite
side-in-error = die Seite
board-type = Typ { $number }: { $board }
board-shape = { $shape }, freie Größe
board-name = Start
goal-hole-unused = Zielloch
goal-pattern = Zielmuster
clear-goal = Kein Ziel
empty-advice = Klicke das anfangs leere Loch an. Ein Haken heißt: Von dort ist ein Reststein erreichbar.
goal-advice = Klicke das Loch für den letzten Stein an. Ein Haken heißt: erreichbar.
pattern-advice = Klicke jedes Loch an, in dem am Ende ein Stein stehen soll.
start = Spiel starten
empty-hole = Leeres Loch: { $empty }
goal-hole-none = Zielloch: keines
goal-hole = Zielloch: { $hole }
one-peg-possible = Von { $empty }: Ein Stein ist erreichbar
goal-possible = Von { $empty }: Ein Stein auf { $goal } ist erreichbar
one-peg-impossible = Von { $empty }: Ein Stein ist unmöglich
goal-impossible = Von { $empty }: Ein Stein auf { $goal } ist unmöglich
one-peg-unknown = Von { $empty }: Ob ein Stein erreichbar ist, ist unbekannt
goal-unknown = Von { $empty }: Ob ein Stein auf { $goal } erreichbar ist, ist unbekannt
thinking = Von { $empty }: Denke nach…
solving = Löse
solutions-tip = Jede Reihenfolge der Sprünge zählt als Lösung
no-jump = Von diesem Start ist kein Sprung möglich.
pattern-possible = Das Muster ist erreichbar.
pattern-impossible = Das Muster ist nicht erreichbar.
pattern-unknown = Ob das Muster erreichbar ist, ist unbekannt.
winnable-in-goal = Lösbar, auch im Zielloch.
winnable-outside-goal = Lösbar, aber nicht im Zielloch.
winnable = Lösbar.
par-proven = Wenigste Ketten: { $chains }
par-found = Wenigste Ketten bisher: { $chains }
solutions = Lösungen: { $count }
solutions-pending = Lösungen: zähle…
solutions-uncounted = Lösungen: zu viele Stellungen zum Zählen
best-finish-proven = Ein Stein ist unmöglich. Optimum: { $pegs ->
    [one] { $pegs } Stein
   *[other] { $pegs } Steine
}.
best-finish-found = Ein Stein ist unmöglich. Bestes gefundenes Ende: { $pegs ->
    [one] { $pegs } Stein
   *[other] { $pegs } Steine
}.
win-unknown = Ob es lösbar ist, ist unbekannt. Bestes gefundenes Ende: { $pegs ->
    [one] { $pegs } Stein
   *[other] { $pegs } Steine
}.
