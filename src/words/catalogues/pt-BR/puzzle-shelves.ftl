### Português do Brasil: puzzle-shelves.

lesson-place = Lição { $number } de { $count }
tagged-puzzle-place = { $shelf } { $number } de { $count }: { $tag }
puzzle-place = { $shelf } { $number } de { $count }
set-and-author = { $set }: por { $author }
course-section = Curso { $done }/{ $lessons }
continue-puzzle = Continuar { $puzzle }
today-section = Hoje
train-section = Treinar
library-section = Biblioteca
progress-section = Progresso
back-to-table = Mesa
daily-place = Desafio diário
next-puzzle-tip = O próximo desta estante
previous-puzzle-tip = O anterior desta estante
back-to-shelves = Desafios
clock-tip = O tempo desta tentativa
about-course = Do primeiro salto à vitória no tabuleiro inglês, em lições curtas.
about-classics = As figuras tradicionais e todos os inícios de dois tabuleiros clássicos.
about-patterns = Desafios simétricos, do mais fácil ao mais difícil.
about-odd-shapes = Tabuleiros de forma irregular, dos mini aos difíceis.
sets-card = As coleções
unsolved-filter = Só pendentes
set-all-solved = Você resolveu toda esta coleção.
play-puzzle = Jogar { $puzzle }
set-spoken = { $set }, { $solved } de { $count } resolvidos
numbered-title = { $number }. { $puzzle }
pegs-and-par = { $pegs ->
    [0] { $pegs } pinos
    [one] { $pegs } pino
   *[other] { $pegs } pinos
}, par { $par }
tag-and-par = { $tag }, par { $par }
pegs-and-record = { $pegs ->
    [0] { $pegs } pinos
    [one] { $pegs } pino
   *[other] { $pegs } pinos
}, recorde { $record }
lesson-done-spoken = feita
half-played-tag = Começado
next-tag = Próximo
half-played-tile-spoken = { $title }, { $state }, começado
tile-spoken = { $title }, { $state }
daily-card = O desafio do dia
calendar-card = A sequência e o calendário
daily-solved = Resolvido.
daily-solved-late = Feito com atraso.
about-dailies = É o mesmo para todos, e fica mais difícil de segunda a domingo.
daily-difficulty = Dificuldade { $difficulty } de 7.
pattern-name = Padrão { $number }
english-name = Inglês { $start } a { $finish }
triangle-name = Triângulo { $start } a { $finish }
