### Выбор миссии.

title = Миссии
missions-section = Все миссии
daily-section = Бои дня
about-daily = Бой у всех один и тот же, и с понедельника к воскресенью они всё труднее.
about-missions = Короткие бои с открытыми костями. Победа без помощи даёт золотые звёзды, а за минимум раундов — Идеал.
presets-heading = Долгие бои
expedition = Поход
perfect = Идеал
play-next = Играть: { $mission }
daily-par = Норма — { $rounds ->
    [one] { $rounds } раунд
    [few] { $rounds } раунда
    [many] { $rounds } раундов
   *[other] { $rounds } раундов
}, быстрее нельзя.
about-expedition = Семь боёв подряд. Ваш рекорд в ранге { $rank }: { $best }.
best = Ваш рекорд: { $record }.
not-won = Побед пока нет.
all-won = Коллектив разбит! Золотых звёзд: { $stars } из { $most }
