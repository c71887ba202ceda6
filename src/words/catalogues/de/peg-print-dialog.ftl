### Solitär: ein Heft drucken.

title = Drucken
working = Berechne die Lösungen
game-subject = Offenes Spiel
set-subject = Sammlung
set-choice = Die Sammlung
training-subject = Neue Trainingsrätsel
count-label = Rätsel
count-in-error = die Zahl der Rätsel
level-label = Stufe
level-slider = Die Stufe
per-page-label = Pro Seite
one-per-page = 1, zum Spiel mit Münzen
with-answers = Die Lösungen folgen auf eigenen Seiten
answer-withheld = Die Lösung eines Tagesrätsels gibt es nach dem Lösen oder Aufgeben.
advice = Das Heft öffnet sich im Browser, der es druckt oder ein PDF erstellt.
make = Heft erstellen
library-set = { $shelf }: { $set }
game-refused = dieses Spiel lässt sich nicht drucken: { $error }
training-title = Training, Stufe { $level }
