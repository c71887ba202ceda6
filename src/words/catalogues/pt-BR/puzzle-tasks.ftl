### Português do Brasil: puzzle-tasks.

puzzle-card = O desafio
task-card = A tarefa
show-me = Mostrar
replaying = Observe os pinos.
outlook-unknown = Não se sabe se ainda é possível.
leave-pattern = Deixe pinos nos quadrados, e só neles.
leave-one-in-goal = Deixe um pino, em { $hole }.
leave-one-anywhere = Deixe um pino, em qualquer casa.
leave-fewest = Deixe o mínimo de pinos.
leave-pegs = Deixe { $pegs ->
    [0] { $pegs } pinos
    [one] { $pegs } pino
   *[other] { $pegs } pinos
}.
leave-at-most = Deixe no máximo { $pegs ->
    [0] { $pegs } pinos
    [one] { $pegs } pino
   *[other] { $pegs } pinos
}.
task-and-par = { $task } { $par }.
clear-instruction = Deixe um pino.
clear-to-hole-instruction = Deixe um pino em { $hole }.
key-instruction = Só um salto ainda permite terminar com um pino. Faça-o.
par-instruction = Deixe um pino, em { $chains ->
    [0] { $chains } séries
    [one] { $chains } série
   *[other] { $chains } séries
}.
par-to-hole-instruction = Deixe um pino em { $hole }, em { $chains ->
    [0] { $chains } séries
    [one] { $chains } série
   *[other] { $chains } séries
}.
clear-task = Limpe o tabuleiro
key-task = Ache o salto-chave
par-task = Faça o par
level = Nível { $number }
hint-middle = Olhe o centro
hint-top = Olhe a metade de cima
hint-bottom = Olhe a metade de baixo
hint-left = Olhe a metade esquerda
hint-right = Olhe a metade direita
hint-peg = Mova o pino de { $hole }
hint-jump = Dica: { $jump }
second-hint-offer = Esta dica é grátis. A próxima mostra o pino e conta como ajuda.
third-hint-offer = Outra dica mostra o salto.
one-stranded = O pino em { $hole } nunca será capturado.
some-stranded = Os pinos em { $holes } nunca serão capturados.
many-stranded = Os pinos circulados nunca serão capturados.
no-peg-for-goal = Nenhum pino restante chega a { $hole }.
level-refused = o nível vai de { $lowest } a { $highest }, não { $number }
size-refused = o tamanho de um desafio gerado vai de { $least } a { $most }, não { $size }
