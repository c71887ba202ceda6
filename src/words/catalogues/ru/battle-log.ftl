### Лог боя.

round-heading = Раунд { $round }
summary-without-deaths = Осталось боргов: { $left }. Все живы.
summary-with-deaths = Осталось боргов: { $left }. Гибель: { $names }.
heroes-win = Герои побеждают в раунде { $round }.
borg-win = Борги побеждают в раунде { $round }.
borg-turn = Борги наносят { $hits ->
    [one] { $hits } удар
    [few] { $hits } удара
    [many] { $hits } ударов
   *[other] { $hits } ударов
} на { $damage }.
death = { $name } гибнет.
hero-health = { $hero } { $health }
standing-without-heroes = Раунд { $round }: ещё { $left ->
    [one] { $left } борг
    [few] { $left } борга
    [many] { $left } боргов
   *[other] { $left } боргов
}.
standing = Раунд { $round }: ещё { $left ->
    [one] { $left } борг
    [few] { $left } борга
    [many] { $left } боргов
   *[other] { $left } боргов
}, { $heroes }.
forum-unfinished = Раунд { $round }, осталось боргов: { $left }.
forum-credit-named = { $who_played } ({ $battle }).
forum-credit = { $who_played }.
opening = { $setup }. Сид { $seed }.
forum-start = Здоровье боргов в начале: { $health }.
partly-blocked = { $amount } (блок { $blocked })
attack = { $actor } бьёт: { $target } получает { $amount }.
berserk = { $actor }, Берсерк: { $target } получает { $amount }, сам герой теряет { $loss }.
lightning = { $actor }, Молния: { $target } получает { $amount }.
heal = { $actor } даёт живым героям по { $amount } ОЗ и по очку навыка.
blast = { $actor } взрывается: { $target } получает { $amount }.
empty = Здесь будут записаны все удары.
go-back = Вернуться сюда
go-on = Перейти сюда
fold-hits = Свернуть удары боргов
list-hits = Показать удары боргов
