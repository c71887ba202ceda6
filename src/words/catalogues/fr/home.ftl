### L’accueil.

how-to-play = Choisissez un jeu.
continue-game = Continuer : { $game }
pegs-title = Solitaire
pegs-line = Sautez les pions jusqu’à n’en laisser qu’un.
first-lesson = Apprendre
next-lesson = Leçon suivante
table = La table
table-caption = Les classiques, côte à côte
library = Collection
battle-title = Héros contre Borg
battle-line = Menez trois héros, tour par tour, contre des robots.
first-mission = Première mission
next-mission = Mission suivante
missions = Missions
full-battle = Grand combat
full-battle-caption = Trois contre dix
coop-title = Poulailler de Baba Yaga
coop-line = Volez les bonnes poules de la sorcière, et gare aux coups de bec.
duel = Jouer au voleur
duel-caption = Battez l’ordinateur
raid = Voir un raid
raid-caption = Choisissez les poules
lessons-to-do = { $lessons } courtes leçons
lessons-done = Leçons finies : { $done } sur { $lessons }
missions-to-do = { $missions } courts combats
missions-won = Missions gagnées : { $won }/{ $missions }
all-missions-won = Les { $missions } missions gagnées
duels-won = { $games ->
    [one] { $games } victoire
   *[other] { $games } victoires
}
daily-puzzle = Défi du jour
daily-battle = Combat du jour
no-streak = Un nouveau chaque jour.
streak = { $days ->
    [one] { $days } jour
   *[other] { $days } jours
} de suite, défi ou combat.
daily-puzzle-solved = Résolu. { $streak }.
daily-battle-won = Gagné. { $streak }.
training = Entraînement
training-line = De courts défis, à l’infini.
no-level = Les premiers fixent votre niveau.
train = S’exercer
expedition = Expédition
expedition-line = Sept combats contre les Borg.
start-expedition = Partir
resume-expedition = Reprendre l’expédition
expedition-fight = Vous êtes au combat { $number }.
