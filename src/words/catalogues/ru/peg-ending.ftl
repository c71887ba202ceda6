### Итог партии.

time = Время { $time }.
new-best = Личный рекорд: { $record }.
old-best = Ваш рекорд: { $record }.
over-par = { $chains ->
    [one] { $chains } серия
    [few] { $chains } серии
    [many] { $chains } серий
   *[other] { $chains } серий
}, на { $extra } больше, чем нужно.
over-record = { $chains ->
    [one] { $chains } серия
    [few] { $chains } серии
    [many] { $chains } серий
   *[other] { $chains } серий
}, хотя бы на { $extra } больше, чем нужно.
at-par = { $chains ->
    [one] { $chains } серия
    [few] { $chains } серии
    [many] { $chains } серий
   *[other] { $chains } серий
}. Короче не бывает.
at-record = { $chains ->
    [one] { $chains } серия
    [few] { $chains } серии
    [many] { $chains } серий
   *[other] { $chains } серий
}. Путь короче неизвестен.
without-par = { $chains ->
    [one] { $chains } серия
    [few] { $chains } серии
    [many] { $chains } серий
   *[other] { $chains } серий
}.
next-puzzle = Дальше
more-puzzles = Ещё задачи
play-again = Ещё раз
review = Разбор игры
review-tip = Открывает «Анализ», где в списке отмечены ходы, удлинившие игру
helped-headline = Победа с помощью
flawless-headline = Безупречно!
lost = Прыжков больше нет.
missed-goal = Для других звёзд нужно светлое поле.
pattern-star = Узор
par-star = Норма
goal-star = На { $goal }
