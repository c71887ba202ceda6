### L’éditeur.

drawing-card = Le dessin
tools-card = Les outils
no-pegs = Placez des pions sur le plateau.
board-name = Brouillon
drawing-advice = Cliquez ou glissez sur le plateau. Rebours construit un problème soluble.
goal-advice = Marquez un trou pour le dernier pion, ou plusieurs pour un motif.
reverse-start-advice = Cliquez sur le trou où doit finir le dernier pion.
reverse-stuck-advice = Aucun saut à défaire. Appuyez sur Vider pour partir de la fin.
reverse-advice = Cliquez sur un pion cerclé, puis sur le trou d’où il a sauté.
heading = Éditeur
name-label = Nom
name-field = Le nom du plateau
mirror-label = Miroir
mirror-off = Non
mirror-across = Simple
mirror-both = Double
diagonal-jumps = Sauts diagonaux
fill = Garnir
fill-tip = Mettre un pion dans chaque trou
empty = Vider
empty-tip = Retirer tous les pions
invert = Inverser
invert-tip = Échanger pions et trous vides
erase-all = Effacer
erase-all-tip = Retirer tous les trous, pour dessiner une autre forme
play = Jouer ce plateau
add = Ajouter à Mes problèmes
add-refused-tip = Il y est déjà, ou n’offre aucun premier saut
copy = Copier
counts = { $pegs ->
    [one] { $pegs } pion
   *[other] { $pegs } pions
}, { $empty ->
    [one] { $empty } vide
   *[other] { $empty } vides
}
peg-tool = Pion
hole-tool = Trou
erase-tool = Gomme
goal-tool = But
reverse-tool = Rebours
name-hint = Mon plateau
fewer-columns = Moins de colonnes
more-columns = Plus de colonnes
columns = { $count ->
    [one] { $count } colonne
   *[other] { $count } colonnes
}
fewer-rows = Moins de rangées
more-rows = Plus de rangées
rows = { $count ->
    [one] { $count } rangée
   *[other] { $count } rangées
}
start-from = Partir de : { $board }
too-large-tip = L’éditeur accepte les plateaux jusqu’à { $side } sur { $side }
replace = Remplacer { $problem }
