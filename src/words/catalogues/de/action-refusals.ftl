### Warum eine Aktion abgelehnt wird.

jump = { $jump } geht nicht: { $cause }
too-many-lines = { $limit }, also lösche eine Variante oder beginne ein neues Spiel
too-many-comments = { $limit }, also entferne einen anderen
past-undoing = auf einer Expedition reicht „Zurück“ nur bis zum Rundenbeginn
coop-list-full = die Stall-Liste ist mit { $games } Spielen voll; Datei > Neues Spiel beginnt eine neue
too-large-to-edit = der Editor erlaubt Bretter bis { $side } mal { $side }
daily-is-open = der Computer zeigt ein Tagesrätsel erst, wenn es gelöst oder aufgegeben ist
not-set-aside = dein Fortschritt hat sich beim Ablegen geändert, daher wurde nichts gelöscht
problem-is-kept = { $set } enthält diese Aufgabe schon unter diesem Namen
set-exists = es gibt schon eine Sammlung namens { $set }
too-many-boards = auf einen Tisch passen höchstens { $boards } Bretter
too-many-holes = die Bretter hätten zusammen { $holes } Löcher, erlaubt sind { $limit }
no-boards = ein Tisch braucht mindestens ein Brett
problem-too-large = eine Aufgabe darf bis zu { $side } Spalten und { $side } Zeilen haben
problem-without-jump = eine Aufgabe braucht einen ersten Sprung
problem-without-name = eine Aufgabe braucht einen Namen
problem-text-too-long = der Begleittext darf { $limit } Zeichen haben, dieser hat { $length }
problem-solution-illegal = die Lösung ist vom Start der Aufgabe aus nicht spielbar
