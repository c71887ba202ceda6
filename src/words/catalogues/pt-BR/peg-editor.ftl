### Português do Brasil: peg-editor.

drawing-card = O desenho
tools-card = As ferramentas
no-pegs = Ponha pinos no tabuleiro.
board-name = Rascunho
drawing-advice = Clique ou arraste no tabuleiro. Recuar monta um problema com solução.
goal-advice = Marque uma casa para o último pino, ou várias para um padrão.
reverse-start-advice = Clique na casa em que o último pino deve ficar.
reverse-stuck-advice = Não há salto a recuar. Use Esvaziar para partir do final.
reverse-advice = Clique num pino circulado e depois na casa de onde ele saltou.
heading = Editor
name-label = Nome
name-field = O nome do tabuleiro
mirror-label = Espelho
mirror-off = Não
mirror-across = Lateral
mirror-both = Duplo
diagonal-jumps = Saltos diagonais
fill = Encher
fill-tip = Põe um pino em cada casa
empty = Esvaziar
empty-tip = Tira todos os pinos
invert = Inverter
invert-tip = Inverte pinos e casas vazias
erase-all = Zerar
erase-all-tip = Remove todas as casas, para desenhar outra forma
play = Jogar tabuleiro
add = Pôr em Meus problemas
add-refused-tip = Já está lá, ou não tem salto inicial
copy = Copiar
counts = { $pegs ->
    [0] { $pegs } pinos
    [one] { $pegs } pino
   *[other] { $pegs } pinos
}, { $empty ->
    [0] { $empty } vazias
    [one] { $empty } vazia
   *[other] { $empty } vazias
}
peg-tool = Pino
hole-tool = Casa
erase-tool = Apagar
goal-tool = Alvo
reverse-tool = Recuar
name-hint = Meu tabuleiro
fewer-columns = Menos colunas
more-columns = Mais colunas
columns = { $count ->
    [0] { $count } colunas
    [one] { $count } coluna
   *[other] { $count } colunas
}
fewer-rows = Menos linhas
more-rows = Mais linhas
rows = { $count ->
    [0] { $count } linhas
    [one] { $count } linha
   *[other] { $count } linhas
}
start-from = Partir de { $board }
too-large-tip = O editor aceita tabuleiros de até { $side } por { $side }
replace = Substituir { $problem }
