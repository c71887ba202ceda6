### Spanish for en/record-summaries.ftl.

own-and-helped = { $own }; con ayuda, { $helped }
only-helped = { $helped }, con ayuda
no-peg-best = aún sin terminar
no-battle-best = aún sin ganar
no-expedition-best = aún ninguna
impossible-peg-best = la marca de { $key } no tiene fichas o no tiene cadenas
impossible-battle-best = la marca de { $name } no tiene rondas
impossible-expedition-best = la mejor expedición de rango { $rank } es imposible
lessons = { $count ->
    [one] { $count } lección
   *[other] { $count } lecciones
}
days = { $count ->
    [one] { $count } día
   *[other] { $count } días
}
bests = { $count ->
    [one] { $count } marca
   *[other] { $count } marcas
}
training-puzzles = { $count ->
    [one] { $count } reto de entrenamiento
   *[other] { $count } retos de entrenamiento
}
mistakes = { $count ->
    [one] { $count } error
   *[other] { $count } errores
}
