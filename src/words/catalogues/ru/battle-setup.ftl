### Название и условия боя.

daily-title = Бой дня: { $date }
fight-title = Поход, бой { $number } из { $fights }
both-sides = { $party }; противник — { $encounter }
titled = { $title }: { $sides }
worn-member = { $hero } ({ $health } ОЗ, { $skill } { $points })
encounter = { $count ->
    [one] { $count } борг
    [few] { $count } борга
    [many] { $count } боргов
   *[other] { $count } боргов
}, здоровье { $health }, урон { $hit }
cadet = Кадет
captain = Капитан
classic = Классика
cadet-difficulty = Сильная игра побеждает легко, а алгоритм из задания — через раз.
captain-difficulty = Здесь побеждает лишь сильная игра.
classic-difficulty = Десять классических боргов на деле непобедимы.
