### Сообщения солитера.

add-refused = Ничего не добавлено: { $cause }.
paste-refused = Ничего не сыграно: { $error }.
copied-result = Итог скопирован.
copied-moves = Ходы скопированы.
copied-game = Игра скопирована как текст.
copied-problem = Этюд скопирован как текст.
copied-grid = Доска скопирована как текстовая схема.
copied-game-id = Код игры скопирован.
export-refused = Экспорт не выполнен: { $limit }.
export-waiting = Расчёт нормы для рисунка…
strip-file-name = { $title } партия
peg-in-hand = { $peg } в руке, прыжок на { $landings }
either-landing = { $others } или { $last }
several-routes = к { $hole } ведёт не один путь: укажите лунки по очереди
peg-is-stuck = фишке на { $hole } некуда прыгать
jump-refused = ход { $jump } невозможен: { $error }
hole-out-of-reach = на { $hole } не прыгнет ни одна фишка
several-jumpers = на { $hole } { $pegs ->
    [one] может
    [few] могут
    [many] могут
   *[other] могут
} прыгнуть { $pegs ->
    [one] { $pegs } фишка
    [few] { $pegs } фишки
    [many] { $pegs } фишек
   *[other] { $pegs } фишек
}: сначала выберите одну
peg-released = Фишка { $hole } отпущена
line-promoted = Теперь это главная линия.
no-way-back = Среди прежних позиций выигрышных не найдено.
typed-moves-refused = ничего не сыграно: { $error }
best-game-damaged = Ходы, сохранённые с этим результатом, повреждены.
