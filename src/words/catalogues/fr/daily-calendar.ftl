### Le calendrier.

monday = lun
tuesday = mar
wednesday = mer
thursday = jeu
friday = ven
saturday = sam
sunday = dim
totals = Plus longue suite : { $longest ->
    [one] { $longest } jour
   *[other] { $longest } jours
}. Jours résolus : { $solved }.
streak = { $days ->
    [one] { $days } jour
   *[other] { $days } jours
} de suite
day-adds-to-streak = { $days ->
    [one] { $days } jour
   *[other] { $days } jours
} de suite.
day-on-time = { $date }, résolu
day-late = { $date }, résolu en retard
day-unsolved = { $date }, non résolu
legend-on-time = Résolu
legend-late = En retard
how-to-solve = Gagnez sans aide le défi ou le combat d’un jour. Un jour passé est noté en retard et ne prolonge aucune suite.
next-month = Mois suivant
previous-month = Mois précédent
no-streak = Résolvez-le pour lancer une suite
replay-puzzle = Le rejouer
play-today = Jouer le défi du jour
play-other-day = Jouer le défi de ce jour
replay-battle = Le rejouer
fight-today = Livrer le combat du jour
fight-other-day = Livrer le combat de ce jour
helped-win = Seule une victoire sans aide valide le jour.
result-late = Ce jour est résolu, en retard.
result-on-time = Ce jour est résolu.
