### Spanish for en/counts.ftl.

pegs = { $count ->
    [one] { $count } ficha
   *[other] { $count } fichas
}
chains = { $count ->
    [one] { $count } cadena
   *[other] { $count } cadenas
}
games = { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
}
problems = { $count ->
    [one] { $count } problema
   *[other] { $count } problemas
}
puzzles = { $count ->
    [one] { $count } reto
   *[other] { $count } retos
}
