### Português do Brasil: puzzle-progress.

days-solved = { $days ->
    [0] { $days } dias resolvidos
    [one] { $days } dia resolvido
   *[other] { $days } dias resolvidos
}
days-solved-and-streak = { $days ->
    [0] { $days } dias resolvidos
    [one] { $days } dia resolvido
   *[other] { $days } dias resolvidos
}, { $streak }
won = { $tries }ª vez
won-with-help = { $tries }ª vez, com ajuda
won-in-time = { $tries }ª vez, { $time }
won-in-time-with-help = { $tries }ª vez, { $time }, com ajuda
daily-battle = Batalha de { $date }
daily-unfinished = Em aberto, { $tries }ª vez
first-tries = { $share } de primeira, em { $all }
graph-end = { $date }, desafio { $number }
lessons-done = { $solved } de { $count } lições feitas
shelf-totals = { $earned } de { $offered } estrelas, { $solved } de { $count } feitos
next-puzzle-spoken = Próximo: { $puzzle }
open-game-spoken = Abrir { $puzzle }
training-card = Treino
dailies-card = Dia a dia
shelves-card = As estantes
best-games-card = Os melhores jogos
best-games-heading = Seus melhores jogos
no-dailies = Os desafios e batalhas diários que você tentar aparecem aqui, com tentativas e tempo.
no-best-games = Resolva um desafio da biblioteca ou um problema seu, e o jogo aparece aqui.
daily-solved = Resolvido
daily-given-up = Desistiu
no-tries = sem tentativas
no-graph = Treine um pouco, e seu nível aparece aqui.
next-puzzle = Próximo
open-game = Abrir
