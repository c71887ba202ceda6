### Колонка рядом с боем.

log-page = Лог
review-page = Разбор
column-name = Ход боя
analysis-tip = Показать шанс победы, его график и разбор ваших ходов
analysis-tip-open-dice = Показать разбор ваших ходов
later-rolls = Броски
later-rolls-tip = Показать броски следующих раундов
copy-log = Копия лога
round-under-way = Раунд { $round }: { $left ->
    [one] { $left } борг
    [few] { $left } борга
    [many] { $left } боргов
   *[other] { $left } боргов
}
round-won = Победа в раунде { $round }
round-lost = Разгром в раунде { $round }
mission-title = Миссия { $number }: { $name }
level = Уровень «{ $level }».
hit-range = Каждый борг бьёт на { $range }.
reward = Награда: { $reward }.
par = Последняя звезда — за победу в норму: { $rounds ->
    [one] { $rounds } раунд
    [few] { $rounds } раунда
    [many] { $rounds } раундов
   *[other] { $rounds } раундов
}.
setup-tip = { $setup }. Броски задаёт сид { $seed }.
expedition-rules = Раны остаются. Отмена — в пределах раунда.
open-dice-rules = Кости открыты: красная метка показывает, кого ударит борг.
stars-possible = Три звезды ещё возможны.
stars-lost = Три звезды упущены. Отмените ход.
stars-unknown = Три звезды, быть может, не упущены.
rounds-row = Раунд
present-round = этот
rolls-in-round = раунд { $round }: { $figures }
hero-row = { $hero }, броски: { $rounds }
hit-in-round = раунд { $round }: { $victim } { $damage }
borg-row = Удары: { $borg }; { $rounds }
dead-borg-row = Удары: { $borg }
kind-and-number = { $kind } { $number }
grid-tip = Атака и приём каждого героя и цель каждого борга. Красный удар смертелен. Если герой гибнет, борги выбирают заново
