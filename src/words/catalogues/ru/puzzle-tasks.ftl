### Условия задач и советы.

puzzle-card = Задача
task-card = Условие
show-me = Показать
replaying = Следите за фишками.
outlook-unknown = Неизвестно, возможно ли это ещё.
leave-pattern = Оставьте фишки только на квадратах.
leave-one-in-goal = Оставьте одну фишку на { $hole }.
leave-one-anywhere = Оставьте одну фишку где угодно.
leave-fewest = Оставьте как можно меньше фишек.
leave-pegs = Оставьте { $pegs ->
    [one] { $pegs } фишку
    [few] { $pegs } фишки
    [many] { $pegs } фишек
   *[other] { $pegs } фишек
}.
leave-at-most = Оставьте не больше { $pegs ->
    [one] { $pegs } фишки
    [few] { $pegs } фишек
    [many] { $pegs } фишек
   *[other] { $pegs } фишек
}.
task-and-par = { $task } { $par }.
clear-instruction = Оставьте одну фишку.
clear-to-hole-instruction = Оставьте одну фишку на { $hole }.
key-instruction = Лишь один прыжок ещё ведёт к одной фишке. Сделайте его.
par-instruction = Оставьте одну фишку за { $chains ->
    [one] { $chains } серию
    [few] { $chains } серии
    [many] { $chains } серий
   *[other] { $chains } серий
}.
par-to-hole-instruction = Оставьте одну фишку на { $hole } за { $chains ->
    [one] { $chains } серию
    [few] { $chains } серии
    [many] { $chains } серий
   *[other] { $chains } серий
}.
clear-task = Очистите доску
key-task = Найдите прыжок
par-task = В норму
level = Уровень { $number }
hint-middle = Ищите в центре
hint-top = Ищите вверху
hint-bottom = Ищите внизу
hint-left = Ищите слева
hint-right = Ищите справа
hint-peg = Ходите фишкой с { $hole }
hint-jump = Совет: { $jump }
second-hint-offer = Совет бесплатный. Следующий укажет фишку и зачтётся как помощь.
third-hint-offer = Ещё один совет покажет прыжок.
one-stranded = Фишку на { $hole } уже не снять.
some-stranded = Фишки на { $holes } уже не снять.
many-stranded = Фишки в кольцах уже не снять.
no-peg-for-goal = Ни одна фишка уже не попадёт на { $hole }.
level-refused = уровень — от { $lowest } до { $highest }, а не { $number }
size-refused = размер создаваемой задачи — от { $least } до { $most }, а не { $size }
