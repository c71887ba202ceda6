### Was ein Rätsel verlangt, und seine Tipps.

puzzle-card = Das Rätsel
task-card = Der Auftrag
show-me = Zeig es
replaying = Schau genau hin.
outlook-unknown = Ob das noch zu schaffen ist, ist unbekannt.
leave-pattern = Lass Steine genau auf den Quadraten übrig.
leave-one-in-goal = Lass einen Stein übrig, auf { $hole }.
leave-one-anywhere = Lass einen Stein übrig, egal wo.
leave-fewest = Lass möglichst wenige Steine übrig.
leave-pegs = Lass { $pegs ->
    [one] { $pegs } Stein
   *[other] { $pegs } Steine
} übrig.
leave-at-most = Lass höchstens { $pegs ->
    [one] { $pegs } Stein
   *[other] { $pegs } Steine
} übrig.
task-and-par = { $task } { $par }.
clear-instruction = Lass 1 Stein übrig.
clear-to-hole-instruction = Lass 1 Stein auf { $hole } übrig.
key-instruction = Nur ein Sprung führt noch zu einem einzigen Stein. Finde ihn.
par-instruction = Lass 1 Stein übrig, in { $chains ->
    [one] { $chains } Kette
   *[other] { $chains } Ketten
}.
par-to-hole-instruction = Lass 1 Stein auf { $hole } übrig, in { $chains ->
    [one] { $chains } Kette
   *[other] { $chains } Ketten
}.
clear-task = Räume das Brett
key-task = Der Schlüsselsprung
par-task = Spiele Par
level = Stufe { $number }
hint-middle = Suche in der Mitte
hint-top = Suche in der oberen Hälfte
hint-bottom = Suche in der unteren Hälfte
hint-left = Suche in der linken Hälfte
hint-right = Suche in der rechten Hälfte
hint-peg = Nimm den Stein auf { $hole }
hint-jump = Tipp: { $jump }
second-hint-offer = Dieser Tipp ist gratis. Der nächste zeigt den Stein und zählt als Hilfe.
third-hint-offer = Der nächste Tipp zeigt den Sprung.
one-stranded = Der Stein auf { $hole } ist nie mehr zu schlagen.
some-stranded = Die Steine auf { $holes } sind nie mehr zu schlagen.
many-stranded = Die eingekreisten Steine sind nie mehr zu schlagen.
no-peg-for-goal = Kein übriger Stein kann auf { $hole } landen.
level-refused = eine Stufe ist { $lowest } bis { $highest }, nicht { $number }
size-refused = die Größe eines erzeugten Rätsels ist { $least } bis { $most }, nicht { $size }
