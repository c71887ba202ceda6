### Português do Brasil: peg-start.

added-title = Outro tabuleiro
replacing-title = Novo jogo no lugar de { $board }
diagonal-jumps = Saltos diagonais
side-label = Lado
side-in-error = o lado
board-type = Tipo { $number }: { $board }
board-shape = { $shape } de lado livre
board-name = Início
goal-hole-unused = Casa-alvo
goal-pattern = Padrão-alvo
clear-goal = Sem alvo
empty-advice = Clique na casa que começa vazia. A marca indica que dela se chega a um pino.
goal-advice = Clique na casa do último pino. A marca indica que dá para chegar lá.
pattern-advice = Clique em cada casa que deve ter pino no final.
start = Iniciar o jogo
empty-hole = Casa vazia: { $empty }
goal-hole-none = Casa-alvo: não há
goal-hole = Casa-alvo: { $hole }
one-peg-possible = De { $empty }: dá para chegar a um pino
goal-possible = De { $empty }: dá para chegar a um pino em { $goal }
one-peg-impossible = De { $empty }: um pino é impossível
goal-impossible = De { $empty }: um pino em { $goal } é impossível
one-peg-unknown = De { $empty }: não se sabe se dá para chegar a um pino
goal-unknown = De { $empty }: não se sabe se dá para chegar a um pino em { $goal }
thinking = De { $empty }: pensando…
solving = Resolvendo
solutions-tip = Cada ordem dos saltos conta como uma solução
no-jump = Não há salto possível neste início.
pattern-possible = Dá para formar o padrão.
pattern-impossible = Não dá para formar o padrão.
pattern-unknown = Não se sabe se dá para formar o padrão.
winnable-in-goal = Dá para vencer, e na casa-alvo.
winnable-outside-goal = Dá para vencer, mas não na casa-alvo.
winnable = Dá para vencer.
par-proven = Mínimo de séries: { $chains }
par-found = Mínimo de séries achado: { $chains }
solutions = Soluções: { $count }
solutions-pending = Soluções: contando…
solutions-uncounted = Soluções: posições demais para contar
best-finish-proven = Um pino é impossível. O melhor final tem { $pegs ->
    [0] { $pegs } pinos
    [one] { $pegs } pino
   *[other] { $pegs } pinos
}.
best-finish-found = Um pino é impossível. O melhor final achado tem { $pegs ->
    [0] { $pegs } pinos
    [one] { $pegs } pino
   *[other] { $pegs } pinos
}.
win-unknown = Não se sabe se dá para vencer. O melhor final achado tem { $pegs ->
    [0] { $pegs } pinos
    [one] { $pegs } pino
   *[other] { $pegs } pinos
}.
