### Solitär: der Editor.

drawing-card = Die Zeichnung
tools-card = Die Werkzeuge
no-pegs = Setze Steine aufs Brett.
board-name = Entwurf
drawing-advice = Klicke oder ziehe übers Brett. „Retro“ baut rückwärts eine lösbare Aufgabe.
goal-advice = Markiere ein Loch für den letzten Stein oder mehrere als Muster.
reverse-start-advice = Klicke das Loch für den letzten Stein an.
reverse-stuck-advice = Kein Rücksprung möglich. Drücke „Leeren“, um beim Ende anzufangen.
reverse-advice = Klicke einen eingekreisten Stein an, dann das Loch, aus dem er kam.
heading = Bretteditor
name-label = Name
name-field = Der Name des Bretts
mirror-label = Spiegel
mirror-off = Aus
mirror-across = Quer
mirror-both = Beides
diagonal-jumps = Diagonalsprünge
fill = Füllen
fill-tip = In jedes Loch einen Stein setzen
empty = Leeren
empty-tip = Alle Steine herausnehmen
invert = Tausch
invert-tip = Steine und leere Löcher tauschen
erase-all = Alles weg
erase-all-tip = Alle Löcher entfernen, um eine neue Form zu zeichnen
play = Brett spielen
add = In „Meine Aufgaben“
add-refused-tip = Sie ist schon dort oder hat keinen ersten Sprung
copy = Kopie
counts = { $pegs ->
    [one] { $pegs } Stein
   *[other] { $pegs } Steine
}, { $empty } leer
peg-tool = Stein
hole-tool = Loch
erase-tool = Löschen
goal-tool = Ziel
reverse-tool = Retro
name-hint = Mein Brett
fewer-columns = Weniger Spalten
more-columns = Mehr Spalten
columns = { $count ->
    [one] { $count } Spalte
   *[other] { $count } Spalten
}
fewer-rows = Weniger Zeilen
more-rows = Mehr Zeilen
rows = { $count ->
    [one] { $count } Zeile
   *[other] { $count } Zeilen
}
start-from = Vorlage: { $board }
too-large-tip = Der Editor erlaubt Bretter bis { $side } mal { $side }
replace = { $problem } ersetzen
