### Warum ein Text nicht lesbar ist.

battle-log = das ist ein Kampflog, nur zum Lesen: speichere ein Spiel, um es weiterzugeben
raid-story = das ist das Protokoll eines Raubzugs, nur zum Lesen: speichere ein Spiel, um es weiterzugeben
output-no-board = kein Brett gefunden: das Programm muss das Brett nach jedem Zug ausgeben, mit einem Zeichen für alle Steine und einem sichtbaren für leere Löcher
output-one-board = das ist das einzige Brett: das Programm muss das Brett nach jedem Zug ausgeben, mit einem Zeichen für alle Steine und einem sichtbaren für leere Löcher
output-only-starts = es gibt { $boards } Bretter, aber jedes ist ein Start: das Programm muss das Brett nach jedem Zug ausgeben, mit einem Zeichen für alle Steine und einem sichtbaren für leere Löcher
pegs-no-size = eine Pegs-Spiel-ID beginnt mit der Größe, etwa 7x7:
pegs-seed = das ist ein Pegs-Seed, aus dem nur Pegs ein Brett machen kann: kopiere stattdessen die Spiel-ID unter "Specific..."
pegs-several-ids = der Text enthält mehrere Pegs-Spiel-IDs: behalte nur eine
pegs-wrong-letter = ein Pegs-Brett wird mit P, H und O geschrieben, nicht mit { $letter }
pegs-wrong-length = ein Pegs-Brett der Größe { $width }x{ $height } braucht { $needed } Buchstaben, dieses hat { $found }
pegs-only-square = Pegs kennt nur Bretter mit Quadratgitter
pegs-no-diagonals = Pegs kennt keine Diagonalsprünge
pegs-no-patterns = Pegs kennt keine Zielmuster
pegs-too-few-pegs = Pegs braucht mindestens zwei Steine
pegs-no-empty-hole = Pegs braucht ein leeres Loch
pegs-damaged-record = dieser Eintrag eines Pegs-Spielstands ist beschädigt oder abgeschnitten
pegs-record-missing = diesem Pegs-Spielstand fehlt der Eintrag { $key }: vielleicht ist er abgeschnitten
pegs-not-a-number = { $key } ist keine Zahl
pegs-not-a-move = { $value } ist kein Zug
pegs-other-game = das ist ein Spielstand von { $game }, nicht von Pegs
pegs-illegal-move = der Zug { $jump } ist ungültig: { $error }
pegs-size-missing = { $key } beginnt nicht mit der Brettgröße
pegs-outside-history = { $key } liegt außerhalb des Verlaufs
pegs-steps-missing = { $key } kündigt { $promised } Schritte an, es folgen aber { $steps }: vielleicht fehlt das Ende
second-set = hier beginnt eine weitere Sammlung, doch eine Datei fasst nur eine
nameless-board = vor dem Brett darüber fehlt die Zeile "{ $key }"
place-set-name = der Name der Sammlung
place-problem = Aufgabe { $number }, { $name }
grid-cell-list = hier steht in jeder Zeile ein Feld: schreibe jede Brettreihe in eine Zeile
grid-doubtful-row = das könnte eine Brettreihe oder eine Zahl daneben sein: lass es weg oder fülle die Reihe mit einem Zeichen für „kein Loch“
grid-mixed-indents = die Einrückung mischt Tabs und Leerzeichen, daher sind die Spalten unklar
grid-unknown-symbol = { $fault }: falls es kein Loch ist, ergänze die Zeile "no hole: { $symbol }"
grid-wide-symbols = es ist unklar, wie viele Leerzeichen so breit sind wie eines dieser Zeichen: fülle die Lücken mit einem dritten Zeichen
grid-no-pegs = dieses Raster hat keine Steine
grid-digit-for-blanks = { $mark } könnte für { $mark } Leerstellen oder für eine stehen: schreibe sie aus oder ergänze, falls es eine ist, die Zeile "no hole: { $mark }"
grid-staircase = Reihen mit 1, 2, 3… Löchern passen zu beiden Gittern: versetze sie oder ergänze die Zeile "lattice: triangular" oder "lattice: square"
grid-one-row = das ganze Brett steht in einer Zeile: gib jeder Reihe eine eigene oder ergänze, falls es nur eine Reihe ist, die Zeile "lattice: square"
grid-one-column = hier steht in jeder Zeile ein Feld: schreibe jede Reihe in eine Zeile oder ergänze, falls es nur eine Spalte ist, die Zeile "lattice: square"
grid-no-jumps = keine drei Löcher liegen in einer Linie, also ist kein Sprung möglich: falls das gewollt ist, ergänze die Zeile "lattice: square"
unknown-text = das ist kein Spielstand, keine Pegs-Spiel-ID, kein Raster aus Steinen und Löchern und keine spielbare Zugfolge
grid-read-with-marks = { $lattice ->
    [triangular] Dreiecksgitter
   *[square] Quadratgitter
} gelesen, mit { $peg } als Stein, { $empty } als leerem Loch und { $mark } für „kein Loch“
grid-read = { $lattice ->
    [triangular] Dreiecksgitter
   *[square] Quadratgitter
} gelesen, mit { $peg } als Stein und { $empty } als leerem Loch
grid-read-in-part = { $reading }; { $lines } übergangen
