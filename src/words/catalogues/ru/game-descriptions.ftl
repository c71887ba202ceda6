### Игра в двух словах.

title-none = Доска
title-pasted = Доска из буфера
title-drawn = Моя доска
title-diagonal = { $board }, диагонали
continue-daily-puzzle = задача дня, ещё { $pegs ->
    [one] { $pegs } фишка
    [few] { $pegs } фишки
    [many] { $pegs } фишек
   *[other] { $pegs } фишек
}
continue-training = тренинг, ещё { $pegs ->
    [one] { $pegs } фишка
    [few] { $pegs } фишки
    [many] { $pegs } фишек
   *[other] { $pegs } фишек
}
continue-board = { $title }, ещё { $pegs ->
    [one] { $pegs } фишка
    [few] { $pegs } фишки
    [many] { $pegs } фишек
   *[other] { $pegs } фишек
}
continue-expedition = поход, бой { $fight } из { $fights }
continue-daily-battle = бой дня, раунд { $round }
continue-named-battle = { $title }, раунд { $round }
continue-battle = бой, раунд { $round }
kind-coop = список игр курятника
kind-expedition = поход
kind-battle = бой
kind-peg = партия солитера
kind-table = стол с досками
kind-set = набор этюдов
battle-untitled = Бой
battle-unchosen = { $title }, ещё не выбран
battle-under-way = { $title }, раунд { $round }: { $borg ->
    [one] { $borg } борг
    [few] { $borg } борга
    [many] { $borg } боргов
   *[other] { $borg } боргов
}
battle-won = { $title }, победа в раунде { $round }
battle-lost = { $title }, поражение в раунде { $round }
coop-list = Курятник, { $games ->
    [one] { $games } игра
    [few] { $games } игры
    [many] { $games } игр
   *[other] { $games } игр
}
peg-game = { $title }, { $jumps ->
    [one] { $jumps } прыжок
    [few] { $jumps } прыжка
    [many] { $jumps } прыжков
   *[other] { $jumps } прыжков
}
table = Стол из { $boards ->
    [one] { $boards } доски
    [few] { $boards } досок
    [many] { $boards } досок
   *[other] { $boards } досок
}
first-set = Мои этюды
problem-of-set = { $problem }, набор «{ $set }»
set = { $set }, { $problems ->
    [one] { $problems } этюд
    [few] { $problems } этюда
    [many] { $problems } этюдов
   *[other] { $problems } этюдов
}
reason-replaced = заменено
reason-restarted = начато заново
reason-closed = закрыто
reason-deleted = удалено
reason-pruned = удалён вариант
