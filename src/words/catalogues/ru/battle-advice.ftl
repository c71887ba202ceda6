### Советы в бою.

best-play-wins = Лучший итог: победа за { $rounds ->
    [one] { $rounds } раунд
    [few] { $rounds } раунда
    [many] { $rounds } раундов
   *[other] { $rounds } раундов
}, { $deaths ->
    [0] без потерь
    [one] { $deaths } потеря
    [few] { $deaths } потери
    [many] { $deaths } потерь
   *[other] { $deaths } потерь
}.
best-found-wins = Найдена победа за { $rounds ->
    [one] { $rounds } раунд
    [few] { $rounds } раунда
    [many] { $rounds } раундов
   *[other] { $rounds } раундов
}, { $deaths ->
    [0] без потерь
    [one] { $deaths } потеря
    [few] { $deaths } потери
    [many] { $deaths } потерь
   *[other] { $deaths } потерь
}, но может быть путь и лучше.
no-win = Этот бой не выиграть.
no-win-found = Путь к победе не найден, но он может быть.
reason-sure-win = После этого остальные победят в этом раунде при любых бросках.
reason-heals = Это вернёт всего около { $health } ОЗ и по очку навыка каждому герою.
reason-kills-last = { $target } наверняка погибнет, и бой будет выигран.
reason-kills = { $target } наверняка погибнет, не успев ударить.
reason-may-kill = { $target } погибнет с шансом { $chance }.
reason-wastes-nothing = Урон ({ $damage }) не пропадёт зря: { $target } — { $health } ОЗ.
reason-weakest = { $target } слабее всех ({ $health } ОЗ) и падёт раньше других.
reason-wears-down = { $target } ({ $health } ОЗ) ослабнет, а слабые борги достанутся другим.
effect-saves = Так { $hero } выживет.
effect-kills-several = Вместе со взрывом это убьёт { $kills ->
    [one] { $kills } борга
    [few] { $kills } боргов
    [many] { $kills } боргов
   *[other] { $kills } боргов
}.
effect-stops = Он погибнет, и { $victim } избежит удара на { $damage }.
luck = { $rolled } при среднем { $average } ({ $gap })
close-hint = Закрыть совет
hint-title = Совет
sure-win = Верная победа
play-best = Сыграть
odds-note = Шансы примерные и рассчитаны на сильную игру. Будущих бросков совет не видит.
hint-spoken = Совет: { $advice }
chance-to-win = победа: { $chance }
play-choice = Сыграть ход { $rank }
should-attack = Пусть { $hero } атакует, цель — { $target }.
should-berserk = Воину нужен Берсерк, цель — { $target }.
should-lightning = Магу нужна Молния, цель — { $target }.
should-heal = Лекарю пора исцелить отряд.
could-attack = { $hero } может атаковать, цель — { $target }.
could-berserk = Воин может применить Берсерк, цель — { $target }.
could-lightning = Маг может метнуть Молнию, цель — { $target }.
could-heal = Лекарь может лечить отряд.
