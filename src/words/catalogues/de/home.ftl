### Der Reiter Start.

how-to-play = Wähle ein Spiel.
continue-game = Weiter: { $game }
pegs-title = Solitär
pegs-line = Überspringe Steine, bis nur noch einer übrig ist.
first-lesson = Spielen lernen
next-lesson = Nächste Lektion
table = Der Tisch
table-caption = Klassiker nebeneinander
library = Bibliothek
battle-title = Helden gegen die Borg
battle-line = Führe drei Helden Zug um Zug gegen ein Roboterheer.
first-mission = Erste Mission
next-mission = Nächste Mission
missions = Missionen
full-battle = Großer Kampf
full-battle-caption = Drei gegen zehn
coop-title = Baba Jagas Stall
coop-line = Stiehl der Hexe die guten Hühner, ehe die bösen dich picken.
duel = Dieb spielen
duel-caption = Schlag den Computer
raid = Raubzug ansehen
raid-caption = Du wählst die Hühner
lessons-to-do = { $lessons } kurze Lektionen
lessons-done = { $done } von { $lessons } Lektionen
missions-to-do = { $missions } kurze Kämpfe
missions-won = { $won } von { $missions } Missionen
all-missions-won = Alle { $missions } geschafft
duels-won = { $games ->
    [one] { $games } Sieg
   *[other] { $games } Siege
}
daily-puzzle = Tagesrätsel
daily-battle = Tageskampf
no-streak = Jeden Tag neu.
streak = { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
} in Folge, Rätsel oder Kampf.
daily-puzzle-solved = Gelöst. { $streak }.
daily-battle-won = Gewonnen. { $streak }.
training = Training
training-line = Kurze Rätsel ohne Ende.
no-level = Die ersten stufen dich ein.
train = Starten
expedition = Expedition
expedition-line = Sieben Gefechte gegen die Borg.
start-expedition = Losziehen
resume-expedition = Expedition fortsetzen
expedition-fight = Du bist bei Gefecht { $number }.
