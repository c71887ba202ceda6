### Les chances de victoire.

chance-point = Tour { $round } : { $chance }
rounds-bar = { $rounds ->
    [one] { $rounds } tour
   *[other] { $rounds } tours
} : { $share }
win-rate-point = { $count } Borg : { $chance }
chance-graph = Courbe des chances de victoire
rounds-graph = Histogramme des tours
win-rate-graph = Courbe du taux de victoire selon le nombre de Borg
past-title = L’évolution des chances
good-play-legend = Bon jeu (trait plein)
simple-play-legend = Jeu simple (tirets)
good-play-chance = de victoires en jouant bien (trait plein)
estimate-tip = Estimation sur au moins { $battles } combats simulés
simple-play-chance = { $chance } en jeu simple (tirets)
