### Счётные слова.

pegs = { $count ->
    [one] { $count } фишка
    [few] { $count } фишки
    [many] { $count } фишек
   *[other] { $count } фишек
}
chains = { $count ->
    [one] { $count } серия
    [few] { $count } серии
    [many] { $count } серий
   *[other] { $count } серий
}
games = { $count ->
    [one] { $count } игра
    [few] { $count } игры
    [many] { $count } игр
   *[other] { $count } игр
}
problems = { $count ->
    [one] { $count } этюд
    [few] { $count } этюда
    [many] { $count } этюдов
   *[other] { $count } этюдов
}
puzzles = { $count ->
    [one] { $count } задача
    [few] { $count } задачи
    [many] { $count } задач
   *[other] { $count } задач
}
