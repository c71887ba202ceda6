### Die Seite Rätsel.

lesson-place = Lektion { $number } von { $count }
tagged-puzzle-place = { $shelf } { $number } von { $count }: { $tag }
puzzle-place = { $shelf } { $number } von { $count }
set-and-author = { $set }: von { $author }
course-section = Kurs { $done }/{ $lessons }
continue-puzzle = Weiter: { $puzzle }
today-section = Heute
train-section = Training
library-section = Bibliothek
progress-section = Fortschritt
back-to-table = Tisch
daily-place = Tagesrätsel
next-puzzle-tip = Das nächste in diesem Regal
previous-puzzle-tip = Das vorige in diesem Regal
back-to-shelves = Alle Rätsel
clock-tip = Die Dauer dieses Versuchs
about-course = Vom ersten Sprung zum Sieg auf dem englischen Brett, in kurzen Lektionen.
about-classics = Die traditionellen Figuren und jeder Start zweier klassischer Bretter.
about-patterns = Symmetrische Rätsel, vom leichtesten zum schwersten.
about-odd-shapes = Unregelmäßige Bretter, von winzig bis schwer.
sets-card = Sammlungen
unsolved-filter = Nur ungelöste
set-all-solved = Du hast die ganze Sammlung gelöst.
play-puzzle = Spielen: { $puzzle }
set-spoken = { $set }, { $solved } von { $count } gelöst
numbered-title = { $number }. { $puzzle }
pegs-and-par = { $pegs ->
    [one] { $pegs } Stein
   *[other] { $pegs } Steine
}, Par { $par }
tag-and-par = { $tag }, Par { $par }
pegs-and-record = { $pegs ->
    [one] { $pegs } Stein
   *[other] { $pegs } Steine
}, Rekord { $record }
lesson-done-spoken = fertig
half-played-tag = Begonnen
next-tag = Weiter
half-played-tile-spoken = { $title }, { $state }, begonnen
tile-spoken = { $title }, { $state }
daily-card = Das Tagesrätsel
calendar-card = Serie und Kalender
daily-solved = Gelöst.
daily-solved-late = Nachgeholt.
about-dailies = Alle bekommen dasselbe, und von Montag bis Sonntag wird es schwerer.
daily-difficulty = Schwierigkeit { $difficulty } von 7.
pattern-name = Muster { $number }
english-name = Englisch { $start } nach { $finish }
triangle-name = Dreieck { $start } nach { $finish }
