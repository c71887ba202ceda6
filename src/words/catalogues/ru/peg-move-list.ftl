### Список ходов.

coach-working = Тренер ещё думает…
coach-heading = Решения после каждого прыжка
ways-to-win = { $ways ->
   *[other] решений: { $figure }
}
jump-wins = победа
jump-loses = провал
jump-unknown = неясно
jump-name = { $jump }: { $verdict }
jump-name-with-cost = { $jump }: { $verdict }, { $cost }
jump-tip = { $name }. Щёлкните, чтобы сыграть
no-moves = Здесь будут ваши ходы.
delete-line-tip = Удалить этот вариант
promote-line-tip = Сделать главной линией
start-row = Начало
more-row = Ещё ходы…
delete-line = Удалить вариант { $jump }
promote-line = Сделать главным вариант { $jump }
losing-move-tip = После { $jump } победа не найдена
losing-move = ошибка
waste-tip = Потеря: { $chains ->
    [one] { $chains } серия
    [few] { $chains } серии
    [many] { $chains } серий
   *[other] { $chains } серий
}. Щёлкните, чтобы увидеть путь короче
likely-waste-tip = Вероятная потеря: { $chains ->
    [one] { $chains } серия
    [few] { $chains } серии
    [many] { $chains } серий
   *[other] { $chains } серий
}. Щёлкните, чтобы увидеть путь короче
main-line-row = главная { $chain }
side-line-row = или { $chain }
line-ending = до { $pegs ->
    [one] { $pegs } фишки
    [few] { $pegs } фишек
    [many] { $pegs } фишек
   *[other] { $pegs } фишек
}
line-ending-tip = В конце этой линии остаётся { $pegs ->
    [one] { $pegs } фишка
    [few] { $pegs } фишки
    [many] { $pegs } фишек
   *[other] { $pegs } фишек
}
