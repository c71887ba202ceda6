### Le livret.

title = Imprimer
working = Calcul des solutions
game-subject = La partie ouverte
set-subject = Une série
set-choice = La série
training-subject = De nouveaux défis
count-label = Défis
count-in-error = le nombre de défis
level-label = Niveau
level-slider = Le niveau
per-page-label = Par page
one-per-page = 1, avec des pièces
with-answers = Les solutions suivent, sur des pages à part
answer-withheld = Un défi du jour n’a sa solution qu’une fois résolu ou abandonné.
advice = Le livret s’ouvre dans votre navigateur, qui l’imprime ou en fait un PDF.
make = Créer le livret
library-set = { $shelf } : { $set }
game-refused = impossible d’imprimer cette partie : { $error }
training-title = Entraînement, niveau { $level }
