### Свои этюды.

problem-menu = Меню: { $problem }
set-heading = { $set }: { $problems ->
    [one] { $problems } этюд
    [few] { $problems } этюда
    [many] { $problems } этюдов
   *[other] { $problems } этюдов
}
set-copied = Набор скопирован как текст.
problem-copied = Этюд скопирован как текст.
empty-set = Здесь хранятся наборы ваших этюдов. Составьте этюд, выберите «Игра > В набор» на любой доске или задаче либо откройте набор от друга.
compose = Составить этюд
set-menu = Набор
print-set = Печать…
export-set = Записать в файл…
export-set-tip = Один текстовый файл: кто его откроет, получит этот набор
copy = Копировать
rename-set = Название…
delete-set = Удалить набор
delete-set-tip = Он уйдёт в «Файл > Недавно закрытые»
edit-board = Править доску
edit-details = Название, автор, текст, набор…
duplicate = Дублировать
move-first = В начало
move-earlier = Раньше
move-later = Позже
move-last = В конец
delete-problem = Удалить
