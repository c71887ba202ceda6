### Les consignes.

puzzle-card = Le défi
task-card = La consigne
show-me = Montrer
replaying = Observez les pions.
outlook-unknown = On ignore si c’est encore faisable.
leave-pattern = Laissez des pions sur les carrés, pas ailleurs.
leave-one-in-goal = Laissez un pion, en { $hole }.
leave-one-anywhere = Laissez un pion, n’importe où.
leave-fewest = Laissez le moins de pions possible.
leave-pegs = Laissez { $pegs ->
    [one] { $pegs } pion
   *[other] { $pegs } pions
}.
leave-at-most = Laissez { $pegs ->
    [one] { $pegs } pion
   *[other] { $pegs } pions
} au plus.
task-and-par = { $task } { $par }.
clear-instruction = Laissez un pion.
clear-to-hole-instruction = Laissez un pion en { $hole }.
key-instruction = Un seul saut permet encore de finir à un pion. Jouez-le.
par-instruction = Laissez un pion, en { $chains ->
    [one] { $chains } rafle
   *[other] { $chains } rafles
}.
par-to-hole-instruction = Laissez un pion en { $hole }, en { $chains ->
    [one] { $chains } rafle
   *[other] { $chains } rafles
}.
clear-task = Videz le plateau
key-task = Trouvez le saut clé
par-task = Faites le par
level = Niveau { $number }
hint-middle = Cherchez au centre
hint-top = Cherchez en haut
hint-bottom = Cherchez en bas
hint-left = Cherchez à gauche
hint-right = Cherchez à droite
hint-peg = Jouez le pion en { $hole }
hint-jump = Indice : { $jump }
second-hint-offer = Cet indice est offert. Le suivant montre le pion et compte comme aide.
third-hint-offer = L’indice suivant montre son saut.
one-stranded = Le pion en { $hole } ne pourra jamais être pris.
some-stranded = Les pions en { $holes } ne pourront jamais être pris.
many-stranded = Les pions cerclés ne pourront jamais être pris.
no-peg-for-goal = Aucun pion restant ne peut arriver en { $hole }.
level-refused = un niveau va de { $lowest } à { $highest }, et non { $number }
size-refused = la taille d’un défi généré va de { $least } à { $most }, et non { $size }
