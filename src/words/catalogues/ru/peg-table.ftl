### Стол.

show-all = Все доски
card-name = Карточка { $number }: { $board }
board-name = Доска { $number }
board-menu = Меню доски { $number }
standings-card = Сводка
compare = Сравнить две доски
first-compared = Первая доска для сравнения
second-compared = Вторая доска для сравнения
equal-pegs = Фишек поровну.
total-pegs = Всего фишек: { $pegs }
more-pegs = { $board }: на { $gap ->
    [one] { $gap } фишку
    [few] { $gap } фишки
    [many] { $gap } фишек
   *[other] { $gap } фишек
} больше.
fewer-pegs = { $board }: на { $gap ->
    [one] { $gap } фишку
    [few] { $gap } фишки
    [many] { $gap } фишек
   *[other] { $gap } фишек
} меньше.
best-play-tip = Он идёт лучшим путём, какой найдёт
random-play-tip = Он прыгает наугад, как компьютер из задания
puzzle-board-name = Задача
best-board-name = Лучшая игра
stop-replay = Остановить
replay-progress = Лучшая игра: { $played } из { $jumps }
puzzle-card = Задача
side-card = Выбранная игра
training-help = Щелчком или перетаскиванием прыгайте через фишку в пустую лунку.
editor-help = Выберите инструмент и щёлкайте или ведите по доске. Решатель скажет, решаема ли задача.
library-help = Выберите урок или задачу. Игры на столе не изменятся.
cursor-keys = Стрелки
cursor-effect = Двигать курсор
press-keys = Enter или пробел
press-in-editor-effect = Применить инструмент
press-effect = Взять и поставить фишку
release-key = Esc
release-effect = Отпустить фишку
zoom-keys = +, -, колесо, мышь
zoom-effect = Масштаб и сдвиг большой доски
