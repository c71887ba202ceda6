### La liste des coups.

coach-working = Le coach réfléchit encore…
coach-heading = Solutions après chaque saut
ways-to-win = { $figure } { $ways ->
    [one] solution
   *[other] solutions
}
jump-wins = gagne
jump-loses = perd
jump-unknown = inconnu
jump-name = { $jump } : { $verdict }
jump-name-with-cost = { $jump } : { $verdict }, { $cost }
jump-tip = { $name }. Cliquez pour le jouer
no-moves = Vos coups seront notés ici.
delete-line-tip = Supprimer cette variante
promote-line-tip = En faire la ligne principale
start-row = Le départ
more-row = Autres coups…
delete-line = Supprimer la ligne { $jump }
promote-line = Promouvoir la ligne { $jump }
losing-move-tip = Aucune victoire connue après { $jump }
losing-move = perdu ici
waste-tip = Ce coup a coûté { $chains ->
    [one] { $chains } rafle
   *[other] { $chains } rafles
}. Cliquez pour voir plus court
likely-waste-tip = Ce coup semble avoir coûté { $chains ->
    [one] { $chains } rafle
   *[other] { $chains } rafles
}. Cliquez pour voir plus court
main-line-row = principale { $chain }
side-line-row = ou { $chain }
line-ending = à { $pegs ->
    [one] { $pegs } pion
   *[other] { $pegs } pions
}
line-ending-tip = Cette ligne finit à { $pegs ->
    [one] { $pegs } pion
   *[other] { $pegs } pions
}
