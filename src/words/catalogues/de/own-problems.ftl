### Eigene Aufgaben.

problem-menu = Menü von { $problem }
set-heading = { $set }: { $problems ->
    [one] { $problems } Aufgabe
   *[other] { $problems } Aufgaben
}
set-copied = Sammlung als Text kopiert.
problem-copied = Aufgabe als Text kopiert.
empty-set = Hier liegen deine eigenen Aufgaben, in Sammlungen. Entwirf eine, wähle bei einem Brett oder Rätsel Spiel > In Sammlung oder öffne eine Sammlung von Freunden.
compose = Aufgabe entwerfen
set-menu = Sammlung
print-set = Drucken…
export-set = In Datei schreiben…
export-set-tip = Eine Textdatei: Wer sie öffnet, erhält die Sammlung
copy = Zum Teilen kopieren
rename-set = Umbenennen…
delete-set = Sammlung löschen
delete-set-tip = Sie landet in Datei > Zuletzt geschlossen
edit-board = Brett bearbeiten
edit-details = Name, Autor, Text, Sammlung…
duplicate = Duplizieren
move-first = An den Anfang
move-earlier = Nach vorn
move-later = Nach hinten
move-last = Ans Ende
delete-problem = Löschen
