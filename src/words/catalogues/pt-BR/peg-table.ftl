### Português do Brasil: peg-table.

show-all = Mostrar todos
card-name = Cartão { $number }: { $board }
board-name = Tabuleiro { $number }
board-menu = Menu do tabuleiro { $number }
standings-card = Placar
compare = Comparar tabuleiros
first-compared = Primeiro tabuleiro a comparar
second-compared = Segundo tabuleiro a comparar
equal-pegs = Nenhum tem mais pinos.
total-pegs = Total de pinos: { $pegs }
more-pegs = { $board } tem { $gap ->
    [0] { $gap } pinos
    [one] { $gap } pino
   *[other] { $gap } pinos
} a mais.
fewer-pegs = { $board } tem { $gap ->
    [0] { $gap } pinos
    [one] { $gap } pino
   *[other] { $gap } pinos
} a menos.
best-play-tip = Segue a melhor linha que consegue achar
random-play-tip = Salta ao acaso, como o computador do exercício
puzzle-board-name = Desafio
best-board-name = Melhor jogo
stop-replay = Parar a reprise
replay-progress = Melhor jogo: { $played } de { $jumps }
puzzle-card = O desafio
side-card = O jogo em foco
training-help = Clique ou arraste um pino sobre o vizinho até a casa vazia adiante.
editor-help = Escolha uma ferramenta e clique ou arraste no tabuleiro. O computador diz se o desafio tem solução.
library-help = Escolha uma lição ou um desafio. Os jogos da mesa ficam como estão.
cursor-keys = Setas
cursor-effect = Mover o cursor
press-keys = Enter ou Espaço
press-in-editor-effect = Usar a ferramenta
press-effect = Pegar um pino e colocá-lo
release-key = Esc
release-effect = Soltar o pino da mão
zoom-keys = +, -, roda, arrastar
zoom-effect = Ampliar e mover tabuleiro grande
