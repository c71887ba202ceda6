### Português do Brasil: peg-status.

chains-tip = Série: saltos seguidos de um mesmo pino. O par é o mínimo de séries para vencer, e o recorde, o mínimo conhecido
chains-against-par = { $so_far } até aqui. { $par }
chains = Séries: { $so_far }
diagonal-jumps = Saltos diagonais.
losing-move = O lance { $number }, { $jump }, perdeu o jogo.
worsening-move = O lance { $number }, { $jump }, perdeu o melhor final conhecido, { $pegs ->
    [0] { $pegs } pinos
    [one] { $pegs } pino
   *[other] { $pegs } pinos
}.
doubtful-move = Não se conhece vitória após o lance { $number }, { $jump }.
game-won = Fim de jogo. { $result }, em { $chains ->
    [0] { $chains } séries
    [one] { $chains } série
   *[other] { $chains } séries
}.
game-won-with-help = Fim de jogo. { $result }, em { $chains ->
    [0] { $chains } séries
    [one] { $chains } série
   *[other] { $chains } séries
}, com ajuda.
game-lost = Fim de jogo. { $result }.
game-lost-with-help = Fim de jogo. { $result }, com ajuda.
outlook-proven = Daqui, o mínimo possível é de { $pegs ->
    [0] { $pegs } pinos
    [one] { $pegs } pino
   *[other] { $pegs } pinos
}.
outlook-found = Daqui, dá para chegar a { $pegs ->
    [0] { $pegs } pinos
    [one] { $pegs } pino
   *[other] { $pegs } pinos
}.
reachable-short = Chega a { $pegs ->
    [0] { $pegs } pinos
    [one] { $pegs } pino
   *[other] { $pegs } pinos
}
reachable = Este jogo pode terminar com { $pegs ->
    [0] { $pegs } pinos
    [one] { $pegs } pino
   *[other] { $pegs } pinos
}, o mínimo que o início permite.
unreachable-short = Não chega a { $pegs ->
    [0] { $pegs } pinos
    [one] { $pegs } pino
   *[other] { $pegs } pinos
}
unreachable = Este jogo já não pode terminar com { $pegs ->
    [0] { $pegs } pinos
    [one] { $pegs } pino
   *[other] { $pegs } pinos
}.
winnable-short = Tem solução
winnable = Dá para vencer este jogo.
goal-lost-short = Alvo fora de alcance
goal-lost = A casa-alvo está fora de alcance.
lost-short = Já não tem solução
lost = Já não dá para vencer este jogo.
thinking = O computador busca uma vitória.
unknown-short = Não se sabe
unknown = Não se sabe se dá para vencer.
