### Цель, счёт и итог партии.

goal-hole = Цель: { $hole }
goal-pattern = Целевой узор: { $holes }
how-to-play = Щелчком или перетаскиванием прыгайте через фишку в пустую лунку. Оставьте как можно меньше фишек.
how-to-play-pattern = Прыгайте через соседние фишки, пока не будут заняты лишь светлые поля.
task-pattern = Оставьте фишки только на светлых полях.
task-goal-only = Победа — одна фишка на { $hole }.
task-goal = Оставьте 1 фишку, лучше на светлом поле { $hole }.
task-best-finish = Оставьте { $pegs ->
    [one] { $pegs } фишку
    [few] { $pegs } фишки
    [many] { $pegs } фишек
   *[other] { $pegs } фишек
}: это здесь минимум.
task-pegs = Оставьте { $pegs ->
    [one] { $pegs } фишку
    [few] { $pegs } фишки
    [many] { $pegs } фишек
   *[other] { $pegs } фишек
}.
task-at-most = Оставьте не больше { $pegs ->
    [one] { $pegs } фишки
    [few] { $pegs } фишек
    [many] { $pegs } фишек
   *[other] { $pegs } фишек
}.
task-fewest = Оставьте как можно меньше фишек.
cell-peg = { $hole } фишка
cell-empty = { $hole } пусто
board-counts = { $pegs ->
    [one] { $pegs } фишка
    [few] { $pegs } фишки
    [many] { $pegs } фишек
   *[other] { $pegs } фишек
}, пусто { $empty }, снято { $taken }
score-in-goal = цель за { $chains ->
    [one] { $chains } серию
    [few] { $chains } серии
    [many] { $chains } серий
   *[other] { $chains } серий
}
score = { $pegs ->
    [one] { $pegs } фишка
    [few] { $pegs } фишки
    [many] { $pegs } фишек
   *[other] { $pegs } фишек
} за { $chains ->
    [one] { $chains } серию
    [few] { $chains } серии
    [many] { $chains } серий
   *[other] { $chains } серий
}
par = Норма: { $chains }
record = Рекорд: { $chains }
par-with-unit = Норма: { $chains ->
    [one] { $chains } серия
    [few] { $chains } серии
    [many] { $chains } серий
   *[other] { $chains } серий
}
record-with-unit = Рекорд: { $chains ->
    [one] { $chains } серия
    [few] { $chains } серии
    [many] { $chains } серий
   *[other] { $chains } серий
}
headline-no-jump = Прыжков нет
headline-won = Победа
headline-best-finish = Победа: { $pegs ->
    [one] { $pegs } фишка
    [few] { $pegs } фишки
    [many] { $pegs } фишек
   *[other] { $pegs } фишек
}
headline-in-goal = Победа, в цели
headline-missed-goal = Мимо цели
pegs-left = { $pegs ->
    [one] Осталась
    [few] Осталось
    [many] Осталось
   *[other] Осталось
} { $pegs ->
    [one] { $pegs } фишка
    [few] { $pegs } фишки
    [many] { $pegs } фишек
   *[other] { $pegs } фишек
}
result-no-jump = В этой позиции нет прыжков
result-pattern = Победа: узор собран
result-in-goal = Идеально: 1 фишка, в цели
result-one-peg = Победа: 1 фишка
result-best-finish = Победа: { $pegs ->
    [one] { $pegs } фишка
    [few] { $pegs } фишки
    [many] { $pegs } фишек
   *[other] { $pegs } фишек
}, это минимум
result-missed-goal = Осталась 1 фишка, но не в цели
result-missed-pattern = { $pegs ->
    [one] { $pegs } фишка
    [few] { $pegs } фишки
    [many] { $pegs } фишек
   *[other] { $pegs } фишек
}, узор не собран
result-over-best = { $pegs ->
    [one] { $pegs } фишка
    [few] { $pegs } фишки
    [many] { $pegs } фишек
   *[other] { $pegs } фишек
}, на { $more } больше минимума
