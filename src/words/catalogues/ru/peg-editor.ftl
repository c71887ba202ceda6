### Редактор досок.

drawing-card = Чертёж
tools-card = Инструменты
no-pegs = Поставьте на доску фишки.
board-name = Черновик
drawing-advice = Щёлкайте или ведите по доске. «Ретро» строит заведомо решаемый этюд.
goal-advice = Отметьте лунку для последней фишки или несколько для узора.
reverse-start-advice = Щёлкните лунку, где останется последняя фишка.
reverse-stuck-advice = Обратных прыжков нет. Нажмите «Снять», чтобы начать с конца.
reverse-advice = Щёлкните фишку в кольце, затем лунку, откуда она прыгнула.
heading = Редактор доски
name-label = Имя
name-field = Название доски
mirror-label = Зеркало
mirror-off = Нет
mirror-across = 1 ось
mirror-both = 2 оси
diagonal-jumps = По диагонали
fill = Все
fill-tip = Поставить фишку в каждую лунку
empty = Снять
empty-tip = Снять все фишки
invert = Обмен
invert-tip = Поменять местами фишки и пустые лунки
erase-all = Стереть
erase-all-tip = Убрать все лунки, чтобы нарисовать новую форму
play = Играть на ней
add = В «Мои этюды»
add-refused-tip = Он уже там, или в нём нет первого прыжка
copy = Копия
counts = { $pegs ->
    [one] { $pegs } фишка
    [few] { $pegs } фишки
    [many] { $pegs } фишек
   *[other] { $pegs } фишек
}, пусто { $empty }
peg-tool = Фишка
hole-tool = Лунка
erase-tool = Ластик
goal-tool = Цель
reverse-tool = Ретро
name-hint = Моя доска
fewer-columns = Меньше столбцов
more-columns = Больше столбцов
columns = { $count ->
    [one] { $count } столбец
    [few] { $count } столбца
    [many] { $count } столбцов
   *[other] { $count } столбцов
}
fewer-rows = Меньше рядов
more-rows = Больше рядов
rows = { $count ->
    [one] { $count } ряд
    [few] { $count } ряда
    [many] { $count } рядов
   *[other] { $count } рядов
}
start-from = Основа: { $board }
too-large-tip = Редактор принимает доски до { $side } на { $side }
replace = Заменить «{ $problem }»
