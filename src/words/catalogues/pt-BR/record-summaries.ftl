### Português do Brasil: record-summaries.

own-and-helped = { $own }; com ajuda, { $helped }
only-helped = { $helped }, com ajuda
no-peg-best = ainda sem concluir
no-battle-best = sem vitória
no-expedition-best = nenhuma
impossible-peg-best = a marca em { $key } não tem pinos ou não tem séries
impossible-battle-best = a marca de { $name } não tem rodadas
impossible-expedition-best = a melhor expedição do grau { $rank } é impossível
lessons = { $count ->
    [0] { $count } lições
    [one] { $count } lição
   *[other] { $count } lições
}
days = { $count ->
    [0] { $count } dias
    [one] { $count } dia
   *[other] { $count } dias
}
bests = { $count ->
    [0] { $count } marcas
    [one] { $count } marca
   *[other] { $count } marcas
}
training-puzzles = { $count ->
    [0] { $count } desafios
    [one] { $count } desafio
   *[other] { $count } desafios
} de treino
mistakes = { $count ->
    [0] { $count } erros
    [one] { $count } erro
   *[other] { $count } erros
}
