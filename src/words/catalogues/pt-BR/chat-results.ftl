### Português do Brasil: chat-results.

first-try = de primeira
later-try = tentativa { $number }
heading-solved-late = Parlour: { $title } (resolvido com atraso)
heading = Parlour: { $title }
pegs-left = { $pegs ->
    [0] Restam { $pegs } pinos
    [one] Resta { $pegs } pino
   *[other] Restam { $pegs } pinos
}
chains-against-par = { $chains ->
    [0] { $chains } séries
    [one] { $chains } série
   *[other] { $chains } séries
}, par { $par }
chains-against-record = { $chains ->
    [0] { $chains } séries
    [one] { $chains } série
   *[other] { $chains } séries
}, recorde { $record }
time = Tempo { $time }
no-time = Tempo não medido
heading-won-late = Parlour: { $title } (vencida com atraso)
rounds-against-par = { $rounds ->
    [0] { $rounds } rodadas
    [one] { $rounds } rodada
   *[other] { $rounds } rodadas
}, par { $par }
perfect = Sem mortes. Perfeito!
no-deaths = Sem mortes
deaths = { $deaths ->
    [0] { $deaths } mortes
    [one] { $deaths } morte
   *[other] { $deaths } mortes
}
helped = com ajuda
