### Português do Brasil: imports.

battle-log = este é o relato de uma batalha, só para leitura: para repassar um jogo, salve-o
raid-story = esta é a história de um roubo, só para leitura: para repassar um jogo, salve-o
output-no-board = nenhum tabuleiro foi encontrado: o programa deve imprimir o tabuleiro após cada lance, com um símbolo para todos os pinos e outro, visível, para as casas vazias
output-one-board = este é o único tabuleiro: o programa deve imprimir o tabuleiro após cada lance, com um símbolo para todos os pinos e outro, visível, para as casas vazias
output-only-starts = há { $boards } tabuleiros, mas todos são iniciais: o programa deve imprimir o tabuleiro após cada lance, com um símbolo para todos os pinos e outro, visível, para as casas vazias
pegs-no-size = um ID de jogo do Pegs começa pelo tamanho, como 7x7:
pegs-seed = esta é uma semente aleatória do Pegs, que só ele transforma em tabuleiro: copie o ID de jogo em "Specific..."
pegs-several-ids = há mais de um ID de jogo do Pegs: deixe só um
pegs-wrong-letter = um tabuleiro do Pegs se escreve com P, H e O, não { $letter }
pegs-wrong-length = um tabuleiro { $width }x{ $height } do Pegs precisa de { $needed } letras, e este tem { $found }
pegs-only-square = o Pegs só tem tabuleiros de malha quadrada
pegs-no-diagonals = o Pegs não tem saltos diagonais
pegs-no-patterns = o Pegs não tem padrões-alvo
pegs-too-few-pegs = o Pegs precisa de ao menos dois pinos
pegs-no-empty-hole = o Pegs precisa de uma casa vazia
pegs-damaged-record = este registro do arquivo do Pegs está danificado ou cortado
pegs-record-missing = este arquivo do Pegs não tem o registro { $key }: pode estar cortado
pegs-not-a-number = { $key } não é um número
pegs-not-a-move = { $value } não é um lance
pegs-other-game = é um jogo salvo de { $game }, não do Pegs
pegs-illegal-move = o lance { $jump } é inválido: { $error }
pegs-size-missing = { $key } não começa pelo tamanho do tabuleiro
pegs-outside-history = { $key } fica fora do histórico
pegs-steps-missing = { $key } anuncia { $promised } passos, mas há { $steps }: pode estar cortado
second-set = aqui começa outra coleção, e só cabe uma por arquivo
nameless-board = falta a linha "{ $key }" antes do tabuleiro acima
place-set-name = o nome da coleção
place-problem = problema { $number }, { $name }
grid-cell-list = há uma casa por linha: escreva cada fileira do tabuleiro em uma só linha
grid-doubtful-row = isto pode ser uma fileira do tabuleiro ou um número ao lado dele: retire-o, ou complete a fileira com uma marca de fora do tabuleiro
grid-mixed-indents = os recuos misturam tabulações e espaços, e as colunas ficam incertas
grid-unknown-symbol = { $fault }: se não for uma casa, acrescente a linha "no hole: { $symbol }"
grid-wide-symbols = não está claro quantos espaços equivalem a um destes símbolos: preencha os vãos com um terceiro símbolo
grid-no-pegs = esta grade não tem pinos
grid-digit-for-blanks = { $mark } pode valer { $mark } espaços ou um só: escreva os espaços ou, se for um só, acrescente a linha "no hole: { $mark }"
grid-staircase = fileiras de 1, 2, 3... casas servem às duas malhas: desencontre-as, ou acrescente a linha "lattice: triangular" ou "lattice: square"
grid-one-row = o tabuleiro está todo em uma linha: use uma linha por fileira ou, se for uma fileira só, acrescente a linha "lattice: square"
grid-one-column = há uma casa por linha: escreva cada fileira em uma linha ou, se for uma coluna só, acrescente a linha "lattice: square"
grid-no-jumps = não há três casas alinhadas, então nenhum salto é possível: se for de propósito, acrescente a linha "lattice: square"
unknown-text = isto não é um jogo salvo, um ID do Pegs, uma grade de pinos e casas nem uma lista de lances jogáveis
grid-read-with-marks = { $lattice ->
    [triangular] lido um tabuleiro triangular, com { $peg } para pino, { $empty } para casa vazia e { $mark } para fora do tabuleiro
   *[square] lido um tabuleiro quadrado, com { $peg } para pino, { $empty } para casa vazia e { $mark } para fora do tabuleiro
}
grid-read = { $lattice ->
    [triangular] lido um tabuleiro triangular, com { $peg } para pino e { $empty } para casa vazia
   *[square] lido um tabuleiro quadrado, com { $peg } para pino e { $empty } para casa vazia
}
grid-read-in-part = { $reading }, ignorando { $lines }
