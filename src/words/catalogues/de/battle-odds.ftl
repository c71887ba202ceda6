### Die Siegchance.

chance-point = Runde { $round }: { $chance }
rounds-bar = { $rounds ->
    [one] { $rounds } Runde
   *[other] { $rounds } Runden
}: { $share }
win-rate-point = { $count } Borg: { $chance }
chance-graph = Diagramm der Siegchance
rounds-graph = Histogramm der Runden
win-rate-graph = Diagramm der Siegquote nach Zahl der Borg
past-title = Verlauf der Siegchance
good-play-legend = Gutes Spiel (Linie)
simple-play-legend = Einfaches Spiel (gestrichelt)
good-play-chance = Siegchance bei gutem Spiel (Linie)
estimate-tip = Geschätzt aus mindestens { $battles } simulierten Kämpfen
simple-play-chance = { $chance } bei einfachem Spiel (gestrichelt)
