### La progression.

days-solved = { $days ->
    [one] { $days } jour résolu
   *[other] { $days } jours résolus
}
days-solved-and-streak = { $days ->
    [one] { $days } jour résolu
   *[other] { $days } jours résolus
}, { $streak }
won = Essai { $tries }
won-with-help = Essai { $tries }, avec aide
won-in-time = Essai { $tries }, { $time }
won-in-time-with-help = Essai { $tries }, { $time }, avec aide
daily-battle = Combat du { $date }
daily-unfinished = En cours, essai { $tries }
first-tries = { $share } du premier coup, sur { $all }
graph-end = { $date }, défi { $number }
lessons-done = Leçons finies : { $solved } sur { $count }
shelf-totals = { $earned ->
    [one] { $earned } étoile
   *[other] { $earned } étoiles
} sur { $offered }, { $solved ->
    [one] { $solved } résolu
   *[other] { $solved } résolus
} sur { $count }
next-puzzle-spoken = Suivant : { $puzzle }
open-game-spoken = Ouvrir { $puzzle }
training-card = Entraînement
dailies-card = Au quotidien
shelves-card = Les rayons
best-games-card = Les meilleures parties
best-games-heading = Vos meilleures parties
no-dailies = Chaque défi ou combat du jour tenté figure ici, avec ses essais et son temps.
no-best-games = Résolvez un défi de la collection ou l’un de vos problèmes, et la partie figurera ici.
daily-solved = Résolu
daily-given-up = Abandonné
no-tries = pas encore tenté
no-graph = Exercez-vous un peu, et votre niveau se tracera ici.
next-puzzle = Suite
open-game = Ouvrir
