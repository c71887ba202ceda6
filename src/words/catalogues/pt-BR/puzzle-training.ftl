### Português do Brasil: puzzle-training.

misses-waiting = Entre os novos desafios, você vai rever { $waiting ->
    [0] { $waiting } posições
    [one] { $waiting } posição
   *[other] { $waiting } posições
} que errou antes.
training-card = Treino
about-training = Desafios curtos, sem fim. Acompanham seu nível, e os que você errar voltam.
start = Iniciar treino
practice-card = Prática
practice-heading = Você escolhe
about-practice = Estes não mudam seu nível.
level-label = Nível
level-slider = O nível
start-practice = Praticar
latest-tip = Você resolveu { $solved } de { $puzzles ->
    [0] { $puzzles } desafios recentes
    [one] { $puzzles } desafio recente
   *[other] { $puzzles } desafios recentes
}
practice-origin = Prática no nível { $level }.
keep-goal-in-reach = Faça um salto que mantenha o alvo ao alcance.
keep-pegs-in-reach = Faça um salto que ainda permita chegar a { $pegs ->
    [0] { $pegs } pinos
    [one] { $pegs } pino
   *[other] { $pegs } pinos
}.
mistake-origin = Você chegou aqui em { $board }, e o lance seguinte perdeu.
chains-so-far = Par: { $par ->
    [0] { $par } séries
    [one] { $par } série
   *[other] { $par } séries
}. Até aqui: { $chains }.
chain-cut-short = O último pino podia ter seguido.
jump-misses-par = { $jump } perde o par.
jump-loses = { $jump } perde.
better-jump = { $jump } teria vencido.
next-puzzle = Próximo
show-me-tip = Veja como se faz
level-rose = Subiu!
practice-stakes = Este não vale nível.
rated-stakes = Dica, Desfazer ou Mostrar conta como erro.
missed-stakes = Ele volta amanhã. Até lá, jogue à vontade.
return-origin = Você já errou este, virado de outro jeito.
mistake-title = Um erro seu
about-chains = Saltos seguidos de um pino formam uma série.
key-found = Sim, esse salto mantém a vitória. Veja como.
solved = Resolvido!
done-after-miss = É assim que se faz.
