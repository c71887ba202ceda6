### Ein Ergebnis zum Teilen.

first-try = erster Versuch
later-try = Versuch { $number }
heading-solved-late = Parlour: { $title } (nachgeholt)
heading = Parlour: { $title }
pegs-left = { $pegs ->
    [one] { $pegs } Stein
   *[other] { $pegs } Steine
} übrig
chains-against-par = { $chains ->
    [one] { $chains } Kette
   *[other] { $chains } Ketten
}, Par { $par }
chains-against-record = { $chains ->
    [one] { $chains } Kette
   *[other] { $chains } Ketten
}, Rekord { $record }
time = Zeit { $time }
no-time = Ohne Zeitmessung
heading-won-late = Parlour: { $title } (nachgeholt)
rounds-against-par = { $rounds ->
    [one] { $rounds } Runde
   *[other] { $rounds } Runden
}, Par { $par }
perfect = Keine Toten. Perfekt!
no-deaths = Keine Toten
deaths = { $deaths ->
    [one] { $deaths } Toter
   *[other] { $deaths } Tote
}
helped = mit Hilfe
