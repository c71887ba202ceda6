### Ранги, бои и награды похода.

score-without-deaths = { $rounds ->
    [one] { $rounds } раунд
    [few] { $rounds } раунда
    [many] { $rounds } раундов
   *[other] { $rounds } раундов
}, без потерь
score = { $rounds ->
    [one] { $rounds } раунд
    [few] { $rounds } раунда
    [many] { $rounds } раундов
   *[other] { $rounds } раундов
}, { $deaths ->
    [one] { $deaths } потеря
    [few] { $deaths } потери
    [many] { $deaths } потерь
   *[other] { $deaths } потерь
}
played-by-hand = Сыграно вручную
played-with-advice = Сыграно вручную, с советами
played-by-script = Сыграно автобоем
played-by-advisor = Сыграно советником
played-in-part = Частично сыграно компьютером
rank = Ранг { $rank }
fight-patrol = Патруль
fight-quick-learners = Умники
fight-shield-wall = Стена щитов
fight-minefield = Минное поле
fight-fortress = Крепость
fight-ambush = Засада
fight-powder-store = Пороховой склад
fight-hive = Улей
hint-patrol = Совет: выберите патруль.
hint-quick-learners = Совет: выберите умников.
hint-shield-wall = Совет: выберите стену щитов.
hint-minefield = Совет: выберите минное поле.
hint-fortress = Совет: выберите крепость.
hint-ambush = Совет: выберите засаду.
hint-powder-store = Совет: выберите пороховой склад.
hint-hive = Совет: выберите улей.
rest = Отдых
focus = Настрой
edge = Заточка
revive = Оживление
rest-effect = Каждому живому герою +{ $health } ОЗ.
focus-effect = Каждому живому герою +{ $points ->
    [one] { $points } очко
    [few] { $points } очка
    [many] { $points } очков
   *[other] { $points } очков
} навыка.
edge-effect = { $hero } навсегда получает +1 к атаке.
revive-effect = У всех героев, живых и павших, будет не меньше { $health } ОЗ.
score-finished = пройден, { $heroes ->
    [one] { $heroes } герой
    [few] { $heroes } героя
    [many] { $heroes } героев
   *[other] { $heroes } героев
} и { $health } ОЗ
score-unfinished = { $won ->
    [one] { $won } победа
    [few] { $won } победы
    [many] { $won } побед
   *[other] { $won } побед
} из { $fights }
no-such-rank = ранг похода — 1, 2 или 3, а не { $number }
malformed-route = в походе шесть этапов по два боя, а затем последний бой
already-chosen = следующий бой уже выбран
not-chosen = следующий бой ещё не выбран
not-on-offer = такого боя не предлагается
not-won = бой не выигран
at-the-end = после последнего боя других нет
