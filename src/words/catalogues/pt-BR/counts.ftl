### Português do Brasil: counts.

pegs = { $count ->
    [0] { $count } pinos
    [one] { $count } pino
   *[other] { $count } pinos
}
chains = { $count ->
    [0] { $count } séries
    [one] { $count } série
   *[other] { $count } séries
}
games = { $count ->
    [0] { $count } jogos
    [one] { $count } jogo
   *[other] { $count } jogos
}
problems = { $count ->
    [0] { $count } problemas
    [one] { $count } problema
   *[other] { $count } problemas
}
puzzles = { $count ->
    [0] { $count } desafios
    [one] { $count } desafio
   *[other] { $count } desafios
}
