### Les remarques du solitaire.

add-refused = Rien n’a été ajouté : { $cause }.
paste-refused = Rien n’a été joué : { $error }.
copied-result = Résultat copié.
copied-moves = Coups copiés.
copied-game = Partie copiée en texte.
copied-problem = Problème copié en texte.
copied-grid = Plateau copié en grille de texte.
copied-game-id = Identifiant copié.
export-refused = Rien n’a été exporté : { $limit }.
export-waiting = Calcul du par pour l’image…
strip-file-name = partie { $title }
peg-in-hand = { $peg } en main, vers { $landings }
either-landing = { $others } ou { $last }
several-routes = plusieurs chemins mènent en { $hole } : passez par chaque arrivée
peg-is-stuck = le pion en { $hole } ne peut pas sauter
jump-refused = impossible de jouer { $jump } : { $error }
hole-out-of-reach = aucun pion ne peut sauter en { $hole }
several-jumpers = { $pegs ->
    [one] { $pegs } pion peut
   *[other] { $pegs } pions peuvent
} sauter en { $hole } : choisissez-en un d’abord
peg-released = { $hole } reposé
line-promoted = C’est désormais la ligne principale.
no-way-back = Aucune position antérieure n’est connue comme gagnable.
typed-moves-refused = rien n’a été joué : { $error }
best-game-damaged = Les coups conservés avec ce résultat sont endommagés.
