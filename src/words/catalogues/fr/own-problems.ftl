### Vos problèmes.

problem-menu = Menu de { $problem }
set-heading = { $set } : { $problems ->
    [one] { $problems } problème
   *[other] { $problems } problèmes
}
set-copied = Série copiée en texte.
problem-copied = Problème copié en texte.
empty-set = Vos problèmes sont rangés ici, par séries. Composez-en un, choisissez Jeu > Ajouter à une série sur un plateau ou un défi, ou ouvrez la série d’un ami.
compose = Composer un problème
set-menu = Cette série
print-set = Imprimer…
export-set = Écrire dans un fichier…
export-set-tip = Un fichier texte, qui ajoute la série chez qui l’ouvre
copy = Copier pour envoi
rename-set = Renommer…
delete-set = Supprimer la série
delete-set-tip = Elle va dans Fichier > Parties fermées
edit-board = Modifier le plateau
edit-details = Nom, auteur, texte et série…
duplicate = Dupliquer
move-first = Placer au début
move-earlier = Avancer
move-later = Reculer
move-last = Placer à la fin
delete-problem = Supprimer
