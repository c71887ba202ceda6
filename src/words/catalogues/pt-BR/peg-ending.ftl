### Português do Brasil: peg-ending.

time = Tempo { $time }.
new-best = Nova marca: { $record }.
old-best = Sua marca: { $record }.
over-par = { $chains ->
    [0] { $chains } séries
    [one] { $chains } série
   *[other] { $chains } séries
}, { $extra } além do necessário.
over-record = { $chains ->
    [0] { $chains } séries
    [one] { $chains } série
   *[other] { $chains } séries
}, ao menos { $extra } além do necessário.
at-par = { $chains ->
    [0] { $chains } séries
    [one] { $chains } série
   *[other] { $chains } séries
}. Ninguém faz com menos.
at-record = { $chains ->
    [0] { $chains } séries
    [one] { $chains } série
   *[other] { $chains } séries
}. Não se conhece solução menor.
without-par = { $chains ->
    [0] { $chains } séries
    [one] { $chains } série
   *[other] { $chains } séries
}.
next-puzzle = Próximo
more-puzzles = Mais desafios
play-again = Jogar de novo
review = Revisar o jogo
review-tip = Abre a Análise, em que a lista marca os lances que alongaram o jogo
helped-headline = Vitória, com ajuda
flawless-headline = Impecável!
lost = Não há mais saltos.
missed-goal = As outras estrelas exigem a casa clara.
pattern-star = O padrão
par-star = Par
goal-star = Em { $goal }
