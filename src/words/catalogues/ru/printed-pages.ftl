### Диаграммы и буклеты.

board-too-large = размер доски { $width } на { $height }, а диаграмма вмещает до { $limit } на { $limit }
game-too-large = всего лунок на диаграммах было бы { $holes }, а предел — { $limit }
result = { $pegs ->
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
comment-on-start = Начало: { $comment }
goal-legend = Квадраты — это цель.
taken-legend = Серые фишки сняты.
diagonal-rule = Можно прыгать по диагонали.
wrong-puzzle-count = задач в буклете — от 1 до { $limit }, а не { $count }
answers-heading = Ответы
author = автор: { $author }
coin-instruction = Положите по монете на точки.
no-solution = Решение неизвестно.
computers-solution = Компьютер: { $moves }
