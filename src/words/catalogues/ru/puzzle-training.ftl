### Тренинг.

misses-waiting = Среди новых задач вы встретите { $waiting ->
    [one] { $waiting } позицию
    [few] { $waiting } позиции
    [many] { $waiting } позиций
   *[other] { $waiting } позиций
}, где раньше ошиблись.
training-card = Тренинг
about-training = Короткие задачи без конца. Они следуют за вашим уровнем, а нерешённые возвращаются.
start = Начать тренинг
practice-card = Практика
practice-heading = На ваш выбор
about-practice = На ваш уровень они не влияют.
level-label = Уровень
level-slider = Уровень
start-practice = Решать
latest-tip = Из последних задач ({ $puzzles }) вы решили { $solved }
practice-origin = Практика, уровень { $level }.
keep-goal-in-reach = Прыгните так, чтобы цель осталась достижимой.
keep-pegs-in-reach = Прыгните так, чтобы ещё можно было дойти до { $pegs ->
    [one] { $pegs } фишки
    [few] { $pegs } фишек
    [many] { $pegs } фишек
   *[other] { $pegs } фишек
}.
mistake-origin = Это позиция из игры «{ $board }», где вы затем ошиблись.
chains-so-far = Норма: { $par ->
    [one] { $par } серия
    [few] { $par } серии
    [many] { $par } серий
   *[other] { $par } серий
}. Пока: { $chains }.
chain-cut-short = Последняя фишка могла прыгать дальше.
jump-misses-par = { $jump } упускает норму.
jump-loses = { $jump } проигрывает.
better-jump = Выигрывал ход { $jump }.
next-puzzle = Дальше
show-me-tip = Посмотреть решение
level-rose = Рост!
practice-stakes = Эта задача вне зачёта.
rated-stakes = Совет, «Отмена» или «Показать» — это промах.
missed-stakes = Завтра она вернётся. А пока играйте свободно.
return-origin = Это ваш прежний промах, доска повёрнута.
mistake-title = Ваша ошибка
about-chains = Серия — все прыжки одной фишки подряд.
key-found = Да, этот прыжок ведёт к победе. Вот как.
solved = Решено!
done-after-miss = Вот так.
