### Состояние партии.

chains-tip = Серия — это прыжки одной фишки подряд. Норма — наименьшее число серий для победы, а рекорд — наименьшее из известных
chains-against-par = Пока { $so_far }. { $par }
chains = Серий: { $so_far }
diagonal-jumps = С диагоналями.
losing-move = Ход { $number }, { $jump }, упустил победу.
worsening-move = Ход { $number }, { $jump }, упустил известный минимум: { $pegs ->
    [one] { $pegs } фишка
    [few] { $pegs } фишки
    [many] { $pegs } фишек
   *[other] { $pegs } фишек
}.
doubtful-move = После хода { $number }, { $jump }, победа не найдена.
game-won = Конец игры. { $result }, за { $chains ->
    [one] { $chains } серию
    [few] { $chains } серии
    [many] { $chains } серий
   *[other] { $chains } серий
}.
game-won-with-help = Конец игры. { $result }, за { $chains ->
    [one] { $chains } серию
    [few] { $chains } серии
    [many] { $chains } серий
   *[other] { $chains } серий
}, с помощью.
game-lost = Конец игры. { $result }.
game-lost-with-help = Конец игры. { $result }, с помощью.
outlook-proven = Отсюда минимум — { $pegs ->
    [one] { $pegs } фишка
    [few] { $pegs } фишки
    [many] { $pegs } фишек
   *[other] { $pegs } фишек
}.
outlook-found = Отсюда можно дойти до { $pegs ->
    [one] { $pegs } фишки
    [few] { $pegs } фишек
    [many] { $pegs } фишек
   *[other] { $pegs } фишек
}.
reachable-short = Можно до { $pegs ->
    [one] { $pegs } фишки
    [few] { $pegs } фишек
    [many] { $pegs } фишек
   *[other] { $pegs } фишек
}
reachable = Можно оставить { $pegs ->
    [one] { $pegs } фишку
    [few] { $pegs } фишки
    [many] { $pegs } фишек
   *[other] { $pegs } фишек
}: это минимум для такого начала.
unreachable-short = До { $pegs ->
    [one] { $pegs } фишки
    [few] { $pegs } фишек
    [many] { $pegs } фишек
   *[other] { $pegs } фишек
} не дойти
unreachable = До { $pegs ->
    [one] { $pegs } фишки
    [few] { $pegs } фишек
    [many] { $pegs } фишек
   *[other] { $pegs } фишек
} уже не дойти.
winnable-short = Решаемо
winnable = Эту игру можно выиграть.
goal-lost-short = Цель недостижима
goal-lost = Целевая лунка недостижима.
lost-short = Уже не выиграть
lost = Эту игру уже не выиграть.
thinking = Решатель ищет победу.
unknown-short = Неизвестно
unknown = Неизвестно, можно ли здесь выиграть.
