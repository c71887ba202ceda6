### Печать буклета.

title = Печать
working = Поиск ответов
game-subject = Открытая игра
set-subject = Набор
set-choice = Набор
training-subject = Новые задачи тренинга
count-label = Задач
count-in-error = число задач
level-label = Уровень
level-slider = Уровень
per-page-label = На странице
one-per-page = 1, для игры монетами
with-answers = Ответы в конце, на отдельных страницах
answer-withheld = Ответ к задаче дня появится, когда вы решите её или сдадитесь.
advice = Буклет откроется в браузере: там печать или PDF.
make = Создать буклет
library-set = { $shelf }: { $set }
game-refused = эту игру не напечатать: { $error }
training-title = Тренинг, уровень { $level }
