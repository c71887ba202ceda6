### Português do Brasil: peg-game.

goal-hole = Casa-alvo: { $hole }
goal-pattern = Padrão-alvo: { $holes }
how-to-play = Clique ou arraste um pino sobre o vizinho até a casa vazia adiante. Deixe o mínimo de pinos.
how-to-play-pattern = Salte os pinos sobre os vizinhos até ocuparem exatamente as casas claras.
task-pattern = Deixe pinos nas casas claras, e só nelas.
task-goal-only = Vitória é um pino em { $hole }.
task-goal = Deixe 1 pino, de preferência na casa clara, { $hole }.
task-best-finish = Deixe { $pegs ->
    [0] { $pegs } pinos
    [one] { $pegs } pino
   *[other] { $pegs } pinos
}, o melhor final aqui.
task-pegs = Deixe { $pegs ->
    [0] { $pegs } pinos
    [one] { $pegs } pino
   *[other] { $pegs } pinos
}.
task-at-most = Deixe no máximo { $pegs ->
    [0] { $pegs } pinos
    [one] { $pegs } pino
   *[other] { $pegs } pinos
}.
task-fewest = Deixe o mínimo de pinos.
cell-peg = { $hole } pino
cell-empty = { $hole } vazia
board-counts = { $pegs ->
    [0] { $pegs } pinos
    [one] { $pegs } pino
   *[other] { $pegs } pinos
}, { $empty ->
    [0] { $empty } vazias
    [one] { $empty } vazia
   *[other] { $empty } vazias
}, { $taken } fora
score-in-goal = o alvo em { $chains ->
    [0] { $chains } séries
    [one] { $chains } série
   *[other] { $chains } séries
}
score = { $pegs ->
    [0] { $pegs } pinos
    [one] { $pegs } pino
   *[other] { $pegs } pinos
} em { $chains ->
    [0] { $chains } séries
    [one] { $chains } série
   *[other] { $chains } séries
}
par = Par: { $chains }
record = Recorde: { $chains }
par-with-unit = Par: { $chains ->
    [0] { $chains } séries
    [one] { $chains } série
   *[other] { $chains } séries
}
record-with-unit = Recorde: { $chains ->
    [0] { $chains } séries
    [one] { $chains } série
   *[other] { $chains } séries
}
headline-no-jump = Sem saltos
headline-won = Vitória
headline-best-finish = Vitória: { $pegs ->
    [0] { $pegs } pinos
    [one] { $pegs } pino
   *[other] { $pegs } pinos
}
headline-in-goal = Vitória no alvo
headline-missed-goal = Fora do alvo
pegs-left = { $pegs ->
    [0] Restam { $pegs } pinos
    [one] Resta { $pegs } pino
   *[other] Restam { $pegs } pinos
}
result-no-jump = Não há salto possível neste início
result-pattern = Vitória: padrão formado
result-in-goal = Perfeito: 1 pino, na casa-alvo
result-one-peg = Vitória: resta 1 pino
result-best-finish = Vitória: { $pegs ->
    [0] restam { $pegs } pinos
    [one] resta { $pegs } pino
   *[other] restam { $pegs } pinos
}, o melhor final
result-missed-goal = Resta 1 pino, mas fora do alvo
result-missed-pattern = { $pegs ->
    [0] Restam { $pegs } pinos
    [one] Resta { $pegs } pino
   *[other] Restam { $pegs } pinos
}, sem o padrão
result-over-best = { $pegs ->
    [0] Restam { $pegs } pinos
    [one] Resta { $pegs } pino
   *[other] Restam { $pegs } pinos
}, { $more } a mais que o melhor final
