### Anzahlen.

pegs = { $count ->
    [one] { $count } Stein
   *[other] { $count } Steine
}
chains = { $count ->
    [one] { $count } Kette
   *[other] { $count } Ketten
}
games = { $count ->
    [one] { $count } Spiel
   *[other] { $count } Spiele
}
problems = { $count ->
    [one] { $count } Aufgabe
   *[other] { $count } Aufgaben
}
puzzles = { $count } Rätsel
