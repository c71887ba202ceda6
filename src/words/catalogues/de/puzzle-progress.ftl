### Der Fortschritt.

days-solved = { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
} gelöst
days-solved-and-streak = { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
} gelöst, { $streak }
won = Versuch { $tries }
won-with-help = Versuch { $tries }, mit Hilfe
won-in-time = Versuch { $tries }, { $time }
won-in-time-with-help = Versuch { $tries }, { $time }, mit Hilfe
daily-battle = Kampf vom { $date }
daily-unfinished = Offen, Versuch { $tries }
first-tries = { $share } von { $all } im ersten Versuch
graph-end = { $date }, Rätsel { $number }
lessons-done = { $solved } von { $count } Lektionen fertig
shelf-totals = { $earned } von { $offered } Sternen, { $solved } von { $count } gelöst
next-puzzle-spoken = Weiter: { $puzzle }
open-game-spoken = { $puzzle } öffnen
training-card = Training
dailies-card = Tagesspiele
shelves-card = Die Regale
best-games-card = Die besten Spiele
best-games-heading = Deine besten Spiele
no-dailies = Hier erscheinen deine Tagesrätsel und Tageskämpfe, mit Versuchen und Zeit.
no-best-games = Löse ein Rätsel der Bibliothek oder eine eigene Aufgabe, dann erscheint das Spiel hier.
daily-solved = Gelöst
daily-given-up = Aufgegeben
no-tries = nicht versucht
no-graph = Trainiere etwas, dann erscheint hier deine Stufe.
next-puzzle = Weiter
open-game = Öffnen
