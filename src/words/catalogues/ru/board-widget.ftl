### Изображение доски.

board-with-cursor = { $board }, курсор: { $cell }
hole-name = { $board } { $cell }
zoom-in = Приблизить: { $board }
zoom-out = Отдалить: { $board }
zoom-tip = Колесо тоже меняет масштаб, а перетаскивание сдвигает доску
no-hole = { $hole } нет лунки
held-in-goal = { $cell }, в руке, цель
held = { $cell }, в руке
goal = { $cell }, цель
