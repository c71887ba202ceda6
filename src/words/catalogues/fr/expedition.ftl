### L’expédition.

score-without-deaths = { $rounds ->
    [one] { $rounds } tour
   *[other] { $rounds } tours
}, aucun mort
score = { $rounds ->
    [one] { $rounds } tour
   *[other] { $rounds } tours
}, { $deaths ->
    [one] { $deaths } mort
   *[other] { $deaths } morts
}
played-by-hand = Joué à la main
played-with-advice = Joué à la main, avec conseils
played-by-script = Joué par le script
played-by-advisor = Joué par le conseiller
played-in-part = Joué en partie par l’ordinateur
rank = Rang { $rank }
fight-patrol = La patrouille
fight-quick-learners = Les surdoués
fight-shield-wall = Le mur de boucliers
fight-minefield = Le champ de mines
fight-fortress = La forteresse
fight-ambush = L’embuscade
fight-powder-store = La poudrière
fight-hive = La ruche
hint-patrol = Indice : prenez la patrouille.
hint-quick-learners = Indice : prenez les surdoués.
hint-shield-wall = Indice : prenez le mur de boucliers.
hint-minefield = Indice : prenez le champ de mines.
hint-fortress = Indice : prenez la forteresse.
hint-ambush = Indice : prenez l’embuscade.
hint-powder-store = Indice : prenez la poudrière.
hint-hive = Indice : prenez la ruche.
rest = Repos
focus = Élan
edge = Atout
revive = Réveil
rest-effect = Chaque héros vivant gagne { $health } PV.
focus-effect = Chaque héros vivant gagne { $points ->
    [one] { $points } point
   *[other] { $points } points
} de talent.
edge-effect = { $hero } gagne pour de bon +1 à ses jets d’attaque.
revive-effect = Chaque héros, mort ou vif, remonte à au moins { $health } PV.
score-finished = réussie avec { $heroes ->
    [one] { $heroes } héros
   *[other] { $heroes } héros
} et { $health } PV
score-unfinished = { $won ->
    [one] { $won } combat gagné
   *[other] { $won } combats gagnés
} sur { $fights }
no-such-rank = le rang d’une expédition est 1, 2 ou 3, et non { $number }
malformed-route = une expédition compte six étapes de deux combats, puis un dernier combat
already-chosen = le prochain combat est déjà choisi
not-chosen = le prochain combat reste à choisir
not-on-offer = ce combat n’est pas proposé
not-won = le combat n’est pas gagné
at-the-end = aucun combat ne suit le dernier
