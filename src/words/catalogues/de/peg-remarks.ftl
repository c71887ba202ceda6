### Solitär: Meldungen am Fensterrand.

add-refused = Nichts hinzugefügt: { $cause }.
paste-refused = Nichts gespielt: { $error }.
copied-result = Ergebnis kopiert.
copied-moves = Züge kopiert.
copied-game = Spiel als Text kopiert.
copied-problem = Aufgabe als Text kopiert.
copied-grid = Brett als Textraster kopiert.
copied-game-id = Spiel-ID kopiert.
export-refused = Nichts exportiert: { $limit }.
export-waiting = Berechne das Par für das Bild…
strip-file-name = { $title } Partie
peg-in-hand = { $peg } in der Hand, kann nach { $landings }
either-landing = { $others } oder { $last }
several-routes = mehrere Wege führen nach { $hole }: springe Loch für Loch
peg-is-stuck = der Stein auf { $hole } kann nicht springen
jump-refused = { $jump } geht nicht: { $error }
hole-out-of-reach = kein Stein kann nach { $hole } springen
several-jumpers = { $pegs ->
    [one] { $pegs } Stein kann
   *[other] { $pegs } Steine können
} nach { $hole } springen: wähle zuerst einen
peg-released = { $hole } losgelassen
line-promoted = Das ist jetzt die Hauptvariante.
no-way-back = Keine frühere Stellung ist als gewinnbar bekannt.
typed-moves-refused = nichts gespielt: { $error }
best-game-damaged = Die mit diesem Ergebnis gespeicherten Züge sind beschädigt.
