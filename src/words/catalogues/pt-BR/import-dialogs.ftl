### Português do Brasil: import-dialogs.

symbols-title = Qual símbolo é qual?
symbols-text = Escolha os símbolos do pino e da casa vazia, e confira a prévia.
peg-symbol = Pino: { $symbol }
empty-symbol = Vazia: { $symbol }
reading = Lendo…
open-board = Abrir tabuleiro
games-title = Os jogos desta saída
open-all = Abrir todos lado a lado
open-first = Abrir os { $games } primeiros lado a lado
all-legal = Os { $games } jogos são válidos, e todos os tabuleiros conferem.
some-illegal = De { $games } jogos, { $illegal ->
    [0] { $illegal } violaram
    [one] { $illegal } violou
   *[other] { $illegal } violaram
} uma regra.
some-unjudged = De { $games } jogos, não dá para avaliar { $unjudged }.
some-illegal-and-unjudged = De { $games } jogos, { $illegal ->
    [0] { $illegal } violaram
    [one] { $illegal } violou
   *[other] { $illegal } violaram
} uma regra, e não dá para avaliar { $unjudged }.
legal-game = Jogo { $number }: válido
unjudged-game = Jogo { $number }: não avaliado
illegal-game = Jogo { $number }: inválido
last-line = Termina na linha { $line }.
open = Abrir
open-game = Abrir o jogo { $number }
