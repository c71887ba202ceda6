### Ошибки боя.

over = бой окончен
hero-absent = { $hero } не участвует в этом бою
hero-dead = { $hero } уже вне игры
hero-done = { $hero } в этом раунде больше не ходит
no-points = на приём «{ $special }» нужно: { $skill } { $points }, а { $hero } столько не имеет
no-target = { $target } уже убит
replay-health = начальное здоровье боргов не подходит к условиям боя: { $encounter }
replay-roll = невозможный бросок: { $hero }, действие «{ $deed }», даёт { $range }
replay-surplus-roll = невозможный бросок: в действии «{ $deed }» кости не бросают
replay-hits = невозможный бросок: в конце раунда каждый живой борг бьёт живого героя на { $range }
replay-other-dice = невозможный бросок: кости этого боя дают другой
borg-count = число боргов — от 1 до { $most }, а не { $count }
health-outside = здоровье боргов должно быть от 1 до { $most }, а не { $range }
damage-outside = урон боргов должен быть от 1 до { $most }, а не { $range }
health-backwards = здоровье боргов { $range } задано наоборот: сначала пишите меньшее число
damage-backwards = урон боргов { $range } задан наоборот: сначала пишите меньшее число
too-many-listed = с открытыми костями или списком здоровья боргов не больше { $most }, а не { $count }
too-many-with-kinds = в бою с адаптерами, щитами или бомбами боргов не больше { $most }, а не { $count }
unknown-kind = { $text } — не вид борга: выберите drone, adapter, shield или bomb
bad-entry = { $text } — не борг: укажите здоровье либо вид и здоровье, например bomb:26
empty-party = в отряде нужен хотя бы один герой
hero-twice = { $hero } входит в отряд дважды
hero-outside = { $hero } начинает со здоровьем от 1 до { $health }, а { $skill } — не больше { $points }
bad-range = { $text } — не диапазон: напишите два целых числа, например 45-59, или одно
