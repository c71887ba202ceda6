### Português do Brasil: printed-pages.

board-too-large = o tabuleiro tem { $width } por { $height }, e um diagrama mostra no máximo { $limit } por { $limit }
game-too-large = os diagramas do jogo teriam { $holes } casas ao todo, e o limite é { $limit }
result = { $pegs ->
    [0] { $pegs } pinos
    [one] { $pegs } pino
   *[other] { $pegs } pinos
} após { $chains ->
    [0] { $chains } séries
    [one] { $chains } série
   *[other] { $chains } séries
}
comment-on-start = O início: { $comment }
goal-legend = Os quadrados marcam o alvo.
taken-legend = Pinos cinza são capturados.
diagonal-rule = Vale saltar na diagonal.
wrong-puzzle-count = um livreto tem de 1 a { $limit } desafios, não { $count }
answers-heading = Respostas
author = por { $author }
coin-instruction = Ponha uma moeda em cada ponto.
no-solution = Não se conhece solução.
computers-solution = O computador: { $moves }
