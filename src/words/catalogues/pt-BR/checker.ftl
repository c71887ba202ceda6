### Português do Brasil: checker.

rule-not-taken = o pino saltado em { $over } não foi retirado
rule-nothing-jumped = não havia pino em { $over } para saltar
rule-not-a-jump = um pino só se move saltando o vizinho
rule-diagonal = não se pode saltar na diagonal neste tabuleiro
rule-not-straight = o pino deve saltar o vizinho e cair na casa logo atrás dele
rule-no-landing = o salto deve levar o pino a uma casa vazia
rule-wrong-count = um salto esvazia duas casas e ocupa uma
rule-off-board = um pino caiu fora do tabuleiro
rule-off-board-at = um pino caiu fora do tabuleiro, em { $hole }
rule-new-hole = surgiu uma casa nova
rule-new-hole-at = surgiu uma casa nova, em { $hole }
rule-lost-holes = o tabuleiro perdeu { $holes }
wrong-change = esvazia { $emptied } e ocupa { $filled }, mas { $rule }
no-hole-changed = zero casas
many-holes-changed = { $count ->
    [0] { $count } casas
    [one] { $count } casa
   *[other] { $count } casas
}
unknown-symbol = { $symbol } não é o pino, a casa vazia nem a marca de fora do tabuleiro
row-out-of-line = esta linha não se alinha com as de cima
gap-missing = o tabuleiro da linha { $line } não resulta de um anterior por um só salto, então faltam tabuleiros ou um arquivo foi carregado
gap-start-or-jump = o tabuleiro da linha { $line } pode ser um novo início ou um primeiro salto incompleto
gap-misprint = o tabuleiro da linha { $line } parece incompleto ou mal impresso
gap-unreadable = não é possível ler o tabuleiro da linha { $line }: { $cause }
gap-too-many = o tabuleiro da linha { $line } e os seguintes não foram conferidos, pois há jogos e erros demais antes dele
verdict-illegal = o passo { $number }, na linha { $line }, é inválido: { $cause }
verdict-not-judged = não pode ser avaliado: { $cause }
verdict-partly-judged = não pode ser avaliado além de { $steps ->
    [0] { $steps } passos válidos
    [one] { $steps } passo válido
   *[other] { $steps } passos válidos
}: { $cause }
verdict-one-legal-step = o único passo é válido
verdict-legal = todos os { $steps } passos são válidos
verdict-backwards = { $verdict } (o jogo foi impresso de trás para a frente)
