### Почему действие отклонено.

jump = ход { $jump } невозможен: { $cause }
too-many-lines = { $limit }, поэтому удалите вариант или начните новую игру
too-many-comments = { $limit }, поэтому удалите другую
past-undoing = в походе отмена действует лишь в пределах раунда
coop-list-full = список курятника полон ({ $games ->
    [one] { $games } игра
    [few] { $games } игры
    [many] { $games } игр
   *[other] { $games } игр
}), а «Файл > Новая игра» начнёт другой
too-large-to-edit = редактор принимает доски до { $side } на { $side }
daily-is-open = компьютер покажет задачу дня, только когда вы решите её или сдадитесь
not-set-aside = прогресс изменился во время переноса в архив, поэтому ничего не сброшено
problem-is-kept = в наборе «{ $set }» уже есть этот этюд с этим названием
set-exists = набор «{ $set }» уже есть
too-many-boards = на столе помещается не больше { $boards ->
    [one] { $boards } доски
    [few] { $boards } досок
    [many] { $boards } досок
   *[other] { $boards } досок
}
too-many-holes = всего лунок на досках было бы { $holes }, а предел — { $limit }
no-boards = на столе нужна хотя бы одна доска
problem-too-large = наибольший размер этюда — { $side } на { $side }
problem-without-jump = в этюде должен быть первый прыжок
problem-without-name = этюду нужно название
problem-text-too-long = в условии может быть до { $limit ->
    [one] { $limit } символа
    [few] { $limit } символов
    [many] { $limit } символов
   *[other] { $limit } символов
}, а здесь их { $length }
problem-solution-illegal = решение нельзя сыграть из начальной позиции этюда
