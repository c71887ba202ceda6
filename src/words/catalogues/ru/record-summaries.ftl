### Личные рекорды.

own-and-helped = { $own }; с помощью — { $helped }
only-helped = { $helped }, с помощью
no-peg-best = ещё не доиграно
no-battle-best = побед пока нет
no-expedition-best = пока нет
impossible-peg-best = в рекорде { $key } нет фишек или серий
impossible-battle-best = в рекорде «{ $name }» нет раундов
impossible-expedition-best = такой рекорд похода ранга { $rank } невозможен
lessons = { $count ->
    [one] { $count } урок
    [few] { $count } урока
    [many] { $count } уроков
   *[other] { $count } уроков
}
days = { $count ->
    [one] { $count } день
    [few] { $count } дня
    [many] { $count } дней
   *[other] { $count } дней
}
bests = { $count ->
    [one] { $count } рекорд
    [few] { $count } рекорда
    [many] { $count } рекордов
   *[other] { $count } рекордов
}
training-puzzles = { $count ->
    [one] { $count } задача
    [few] { $count } задачи
    [many] { $count } задач
   *[other] { $count } задач
} тренинга
mistakes = { $count ->
    [one] { $count } ошибка
    [few] { $count } ошибки
    [many] { $count } ошибок
   *[other] { $count } ошибок
}
