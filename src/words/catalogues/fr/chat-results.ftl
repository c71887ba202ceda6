### Les résultats à partager.

first-try = premier essai
later-try = essai { $number }
heading-solved-late = Parlour : { $title } (résolu en retard)
heading = Parlour : { $title }
pegs-left = { $pegs ->
    [one] { $pegs } pion restant
   *[other] { $pegs } pions restants
}
chains-against-par = { $chains ->
    [one] { $chains } rafle
   *[other] { $chains } rafles
}, par { $par }
chains-against-record = { $chains ->
    [one] { $chains } rafle
   *[other] { $chains } rafles
}, record { $record }
time = Temps { $time }
no-time = Non chronométré
heading-won-late = Parlour : { $title } (gagné en retard)
rounds-against-par = { $rounds ->
    [one] { $rounds } tour
   *[other] { $rounds } tours
}, par { $par }
perfect = Aucun mort. Parfait !
no-deaths = Aucun mort
deaths = { $deaths ->
    [one] { $deaths } mort
   *[other] { $deaths } morts
}
helped = avec aide
