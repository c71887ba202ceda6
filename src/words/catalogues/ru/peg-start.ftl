### Новая партия.

added-title = Ещё одна доска
replacing-title = Новая игра вместо доски «{ $board }»
diagonal-jumps = По диагонали
side-label = Размер
side-in-error = размер
board-type = Тип { $number }: { $board }
board-shape = { $shape }, любой размер
board-name = Начало
goal-hole-unused = Цель
goal-pattern = Цель — узор
clear-goal = Без цели
empty-advice = Щёлкните лунку, которая будет пустой. Галочка значит, что можно оставить одну фишку.
goal-advice = Щёлкните лунку для последней фишки. Галочка значит, что она достижима.
pattern-advice = Щёлкните все лунки, где в конце должны стоять фишки.
start = Начать игру
empty-hole = Пустая: { $empty }
goal-hole-none = Цель: нет
goal-hole = Цель: { $hole }
one-peg-possible = С { $empty }: можно оставить одну фишку
goal-possible = С { $empty }: можно оставить одну фишку на { $goal }
one-peg-impossible = С { $empty }: одну фишку не оставить
goal-impossible = С { $empty }: одну фишку на { $goal } не оставить
one-peg-unknown = С { $empty }: неизвестно, можно ли оставить одну фишку
goal-unknown = С { $empty }: неизвестно, можно ли оставить одну фишку на { $goal }
thinking = С { $empty }: думаю…
solving = Решаю
solutions-tip = Каждый порядок прыжков считается отдельным решением
no-jump = В этой позиции нет прыжков.
pattern-possible = Узор можно собрать.
pattern-impossible = Узор не собрать.
pattern-unknown = Неизвестно, можно ли собрать узор.
winnable-in-goal = Победа возможна, причём в цели.
winnable-outside-goal = Победа возможна, но не в цели.
winnable = Победа возможна.
par-proven = Минимум серий: { $chains }
par-found = Найденный минимум серий: { $chains }
solutions = Решений: { $count }
solutions-pending = Решений: подсчёт…
solutions-uncounted = Решений: не счесть, слишком много позиций
best-finish-proven = Одну фишку не оставить. Минимум — { $pegs ->
    [one] { $pegs } фишка
    [few] { $pegs } фишки
    [many] { $pegs } фишек
   *[other] { $pegs } фишек
}.
best-finish-found = Одну фишку не оставить. Найденный минимум — { $pegs ->
    [one] { $pegs } фишка
    [few] { $pegs } фишки
    [many] { $pegs } фишек
   *[other] { $pegs } фишек
}.
win-unknown = Неизвестно, возможна ли победа. Найденный минимум — { $pegs ->
    [one] { $pegs } фишка
    [few] { $pegs } фишки
    [many] { $pegs } фишек
   *[other] { $pegs } фишек
}.
