### Для экранного диктора.

jumped = { $chain }, остаётся { $pegs ->
    [one] { $pegs } фишка
    [few] { $pegs } фишки
    [many] { $pegs } фишек
   *[other] { $pegs } фишек
}.
jump-undone = Ход { $jump } отменён, остаётся { $pegs ->
    [one] { $pegs } фишка
    [few] { $pegs } фишки
    [many] { $pegs } фишек
   *[other] { $pegs } фишек
}.
board-at-start = Начало, { $pegs ->
    [one] { $pegs } фишка
    [few] { $pegs } фишки
    [many] { $pegs } фишек
   *[other] { $pegs } фишек
}.
board-after-move = После хода { $number } остаётся { $pegs ->
    [one] { $pegs } фишка
    [few] { $pegs } фишки
    [many] { $pegs } фишек
   *[other] { $pegs } фишек
}.
on-other-board = { $name }: { $what }
other-board-over = { $name }: игра окончена.
new-best = Личный рекорд.
board-focused = Доска { $number }, { $name }, { $pegs ->
    [one] { $pegs } фишка
    [few] { $pegs } фишки
    [many] { $pegs } фишек
   *[other] { $pegs } фишек
}.
set-shown = Каталог, набор «{ $set }».
battle-at-start = Начало.
battle-after-action = После хода: { $action }.
opened-in-editor = Открыто в редакторе.
opened = Открыто: { $game }.
