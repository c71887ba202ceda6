### Português do Brasil: peg-side.

stop-best = Parar
stop-best-name = Parar seu melhor jogo
see-best = Ver
see-best-name = Ver seu melhor jogo
see-best-tip = Veja esse jogo neste tabuleiro. O atual fica como está
give-up = Desistir
give-up-tip = Deixa o computador mostrar este desafio. O dia fica pendente
solution = A solução do autor
solution-tip = Veja a solução do autor, com os comentários
best-result = Sua marca: { $record }
thinking = Pensando
thinking-note = Pode levar até dois minutos.
solving = Resolvendo
seeking-par = Buscando uma linha no par…
play-advised = Jogar
line-is-shortest = Daqui, é a mais curta.
seeking-shorter = Buscando uma mais curta…
line-is-shortest-found = É a mais curta encontrada.
think-longer-failed = Pensar mais não trouxe resposta.
think-longer = Pensar mais
think-longer-tip = Busca uma vitória, ou a prova de que não há, com todos os núcleos
reviewing = Revisando
show-waste = Mostrar
hinted-move = Dica: { $chain }
next-move = A seguir: { $chain }
line-length = Esta linha termina em { $chains ->
    [0] { $chains } séries
    [one] { $chains } série
   *[other] { $chains } séries
}.
first-waste = O primeiro é o lance { $number }.
total-waste = Os lances com + na lista custaram { $chains ->
    [0] { $chains } séries
    [one] { $chains } série
   *[other] { $chains } séries
} ao todo.
analysis-tip = O tutor, a linha mais curta, a revisão dos seus lances e lances digitados
status = Status
puzzle-status-tip = Diz se ainda dá para vencer este desafio. Conta como ajuda
table-status-tip = Diz se ainda dá para vencer cada tabuleiro
coach = Tutor
coach-tip = Marca se cada salto deste tabuleiro vence ou perde. Conta como ajuda
aim = Visar o alvo
aim-tip = Só conta como vitória um pino na casa clara
aim-with-pattern-tip = Só o padrão vence este jogo
aim-without-goal-tip = Este tabuleiro não tem casa-alvo
moves-field = Lances a jogar
moves-hint = Digite lances, como D2-D4
