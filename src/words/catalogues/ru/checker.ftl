### Проверка вывода другой программы.

rule-not-taken = перепрыгнутая фишка на { $over } не снята
rule-nothing-jumped = на { $over } не было фишки для прыжка через неё
rule-not-a-jump = фишка ходит только прыжком через соседнюю
rule-diagonal = на этой доске нельзя прыгать по диагонали
rule-not-straight = фишка должна прыгать через соседнюю в лунку прямо за ней
rule-no-landing = прыжок должен кончаться в пустой лунке
rule-wrong-count = один прыжок освобождает две лунки и занимает одну
rule-off-board = фишка оказалась вне доски
rule-off-board-at = фишка оказалась вне доски, на { $hole }
rule-new-hole = появилась новая лунка
rule-new-hole-at = появилась новая лунка { $hole }
rule-lost-holes = с доски пропало: { $holes }
wrong-change = освобождено: { $emptied }, занято: { $filled }, но { $rule }
no-hole-changed = ничего
many-holes-changed = { $count ->
    [one] { $count } лунка
    [few] { $count } лунки
    [many] { $count } лунок
   *[other] { $count } лунок
}
unknown-symbol = { $symbol } — не фишка, не пустая лунка и не знак отсутствия лунки
row-out-of-line = этот ряд не выровнен с рядами выше
gap-missing = доска в строке { $line } не получается из прежних одним прыжком: доски пропущены или был загружен файл
gap-start-or-jump = доска в строке { $line } может быть новым началом или незаконченным первым прыжком
gap-misprint = доска в строке { $line } похожа на часть доски или напечатана с ошибкой
gap-unreadable = доску в строке { $line } не прочитать: { $cause }
gap-too-many = доска в строке { $line } и все следующие не проверены: до неё слишком много игр и ошибок
verdict-illegal = шаг { $number } в строке { $line } нарушает правила: { $cause }
verdict-not-judged = её нельзя проверить: { $cause }
verdict-partly-judged = её нельзя проверить после { $steps ->
    [one] { $steps } верного шага
    [few] { $steps } верных шагов
    [many] { $steps } верных шагов
   *[other] { $steps } верных шагов
}: { $cause }
verdict-one-legal-step = единственный шаг верен
verdict-legal = все шаги ({ $steps }) верны
verdict-backwards = { $verdict } (игра напечатана с конца)
