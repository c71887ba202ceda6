### Нарушения правил солитера.

board-too-large = размер доски { $columns } на { $rows }, а предел — { $side } на { $side }
no-holes = на доске нет лунок
stray-symbol = в ряду { $row } есть { $symbol }: ряд записывают знаками P, . и пробелами
no-such-hole = на доске нет лунки { $hole }
no-diagonals = прыжки по диагонали бывают только на квадратной сетке
not-a-jump = фишка прыгает ровно на две лунки по линии доски
no-peg = на { $hole } нет фишки
nothing-to-jump = на { $hole } нет фишки для прыжка через неё
landing-occupied = лунка { $hole } занята
pattern-stands = целевой узор собран, игра окончена
not-a-hole = { $typed } — не лунка: напишите латинскую букву столбца и номер ряда, например D4
square-side = сторона квадрата — от { $least } до { $most }, а не { $side }
triangle-side = сторона треугольника — от { $least } до { $most }, а не { $side }
hexagon-side = сторона гексагона — от { $least } до { $most }, а не { $side }
illegal-move = ход { $number } ({ $jump }) невозможен: { $cause }
illegal-side-move = ход { $number } ({ $jump }) в варианте невозможен: { $cause }
empty-line = в варианте { $line } нет ходов
detached-line = вариант { $line } не ответвляется от прежней линии между её ходами
repeated-move = у двух линий на развилке один и тот же ход { $number } ({ $jump })
no-such-line = текущая линия — { $line }, но такого варианта нет
stray-comment = заметка { $number } не относится к ходу своей линии
too-many-lines = в игре может быть до { $most ->
    [one] { $most } варианта
    [few] { $most } вариантов
    [many] { $most } вариантов
   *[other] { $most } вариантов
}
lines-too-deep = глубина вариантов — не больше { $most }
too-many-jumps = во всех линиях игры на этой доске может быть до { $most ->
    [one] { $most } прыжка
    [few] { $most } прыжков
    [many] { $most } прыжков
   *[other] { $most } прыжков
}
too-many-comments = в игре может быть до { $most ->
    [one] { $most } заметки
    [few] { $most } заметок
    [many] { $most } заметок
   *[other] { $most } заметок
}
comment-too-long = в заметке может быть до { $most ->
    [one] { $most } символа
    [few] { $most } символов
    [many] { $most } символов
   *[other] { $most } символов
}
count-too-large = позиция слишком велика для подсчёта в пределах 512 МБ памяти
count-too-many = решений слишком много для подсчёта: больше 2^128
count-stopped = подсчёт остановлен
name-too-long = в имени может быть до { $most ->
    [one] { $most } символа
    [few] { $most } символов
    [many] { $most } символов
   *[other] { $most } символов
}, а здесь их { $length }
