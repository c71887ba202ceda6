### La page Défis.

lesson-place = Leçon { $number } sur { $count }
tagged-puzzle-place = { $shelf } { $number } sur { $count } : { $tag }
puzzle-place = { $shelf } { $number } sur { $count }
set-and-author = { $set } : par { $author }
course-section = Cours { $done }/{ $lessons }
continue-puzzle = Continuer { $puzzle }
today-section = Du jour
train-section = S’exercer
library-section = Collection
progress-section = Progrès
back-to-table = Table
daily-place = Défi du jour
next-puzzle-tip = Le suivant de ce rayon
previous-puzzle-tip = Le précédent de ce rayon
back-to-shelves = Tous les défis
clock-tip = La durée de cet essai
about-course = Du premier saut à la victoire sur le plateau anglais, en courtes leçons.
about-classics = Les figures traditionnelles, et tous les départs de deux plateaux classiques.
about-patterns = Des défis symétriques, du plus facile au plus dur.
about-odd-shapes = Des plateaux irréguliers, de mini à difficile.
sets-card = Les séries
unsolved-filter = Non résolus
set-all-solved = Vous avez résolu toute cette série.
play-puzzle = Jouer { $puzzle }
set-spoken = { $set }, { $solved ->
    [one] { $solved } résolu
   *[other] { $solved } résolus
} sur { $count }
numbered-title = { $number }. { $puzzle }
pegs-and-par = { $pegs ->
    [one] { $pegs } pion
   *[other] { $pegs } pions
}, par { $par }
tag-and-par = { $tag }, par { $par }
pegs-and-record = { $pegs ->
    [one] { $pegs } pion
   *[other] { $pegs } pions
}, record { $record }
lesson-done-spoken = finie
half-played-tag = En cours
next-tag = Suite
half-played-tile-spoken = { $title }, { $state }, en cours
tile-spoken = { $title }, { $state }
daily-card = Le défi du jour
calendar-card = Les jours de suite et le calendrier
daily-solved = Résolu.
daily-solved-late = Résolu en retard.
about-dailies = Le même pour tous, de plus en plus dur du lundi au dimanche.
daily-difficulty = Difficulté { $difficulty } sur 7.
pattern-name = Motif { $number }
english-name = Anglais { $start } à { $finish }
triangle-name = Triangle { $start } à { $finish }
