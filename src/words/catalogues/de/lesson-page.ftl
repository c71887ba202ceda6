### Die Seite einer Lektion.

odd-count = Auf { $number }: { $pegs ->
    [one] { $pegs } Stein
   *[other] { $pegs } Steine
}, ungerade
even-count = Auf { $number }: { $pegs ->
    [one] { $pegs } Stein
   *[other] { $pegs } Steine
}, gerade
odd-one-question = Klicke vor dem Ziehen ein Loch mit der Zahl an, auf der der letzte Stein stehen muss.
odd-one-found = Ja, diese weicht von den anderen ab.
odd-one-missed = Diese gleicht einer anderen. Suche die abweichende.
package-reached = Paket { $number } von { $packages }.
package-card = Das Paket
task-done = Fertig!
packages-done = Die Pakete sind erledigt. Noch ein Sprung: aufs helle Feld.
shading-done = Das Markierte ist weg, der Sieg noch möglich. Weiter so.
on-track = Gut. Weiter.
help-warning = Nur ein Versuch ohne Hilfe zählt.
show-me-tip = Sieh, wie es geht. Nur ein Versuch ohne Hilfe zählt
done-with-help = So geht das. Jetzt schaff es allein.
try-alone = Selbst versuchen
package-heading = Der Weg
replay-package = Erneut
replay-package-spoken = Noch einmal ansehen
package-spoken = Die Sprünge sind { $jumps }
next-lesson = Nächste Lektion
go-to-training = Training
helped-headline = Fertig, mit Hilfe
lesson-headline = Geschafft!
course-headline = Kurs bestanden!
after-course = Jetzt trainiere: kurze Rätsel passend zu deiner Stufe, so lange du magst.
course-bar = Der Kurs
