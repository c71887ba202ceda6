### Колонка рядом с доской.

stop-best = Стоп
stop-best-name = Остановить вашу лучшую игру
see-best = Показ
see-best-name = Показать вашу лучшую игру
see-best-tip = Посмотреть ту игру на этой доске. Текущая не изменится
give-up = Сдаться
give-up-tip = Компьютер сможет показать решение. День тогда не будет зачтён
solution = Авторское решение
solution-tip = Посмотреть авторское решение с заметками
best-result = Ваш рекорд: { $record }
thinking = Думаю
thinking-note = Это займёт до двух минут.
solving = Решаю
seeking-par = Ищу путь в норму…
play-advised = Сыграть
line-is-shortest = Короче отсюда нет.
seeking-shorter = Ищу путь короче…
line-is-shortest-found = Короче не найдено.
think-longer-failed = Долгий поиск не дал ответа.
think-longer = Думать дольше
think-longer-tip = Искать на всех ядрах победу или доказательство, что её нет
reviewing = Разбор
show-waste = Показать
hinted-move = Совет: { $chain }
next-move = Далее: { $chain }
line-length = В этой линии { $chains ->
    [one] { $chains } серия
    [few] { $chains } серии
    [many] { $chains } серий
   *[other] { $chains } серий
}.
first-waste = Первый из них — ход { $number }.
total-waste = Ходы со знаком + добавили всего { $chains ->
    [one] { $chains } серию
    [few] { $chains } серии
    [many] { $chains } серий
   *[other] { $chains } серий
}.
analysis-tip = Тренер, кратчайший путь, разбор и ввод ходов
status = Статус
puzzle-status-tip = Сообщать, решаема ли ещё задача. Считается помощью
table-status-tip = Сообщать, возможна ли ещё победа на каждой доске
coach = Тренер
coach-tip = Отмечать выигрышные и проигрышные прыжки на этой доске. Считается помощью
aim = В цель
aim-tip = Считать победой только одну фишку на светлом поле
aim-with-pattern-tip = В этой игре побеждает только узор
aim-without-goal-tip = На этой доске нет целевой лунки
moves-field = Ввод ходов
moves-hint = Ходы, например D2-D4
