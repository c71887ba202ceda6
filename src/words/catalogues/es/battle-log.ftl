### Spanish for en/battle-log.ftl.

round-heading = Ronda { $round }
summary-without-deaths = { $left ->
    [one] Queda { $left } Borg. Sin bajas.
   *[other] Quedan { $left } Borg. Sin bajas.
}
summary-with-deaths = { $left ->
    [one] Queda { $left } Borg. Bajas: { $names }.
   *[other] Quedan { $left } Borg. Bajas: { $names }.
}
heroes-win = Los héroes ganan en la ronda { $round }.
borg-win = Los Borg ganan en la ronda { $round }.
borg-turn = { $hits ->
    [one] Los Borg dan { $hits } golpe y quitan { $damage }.
   *[other] Los Borg dan { $hits } golpes y quitan { $damage }.
}
death = Muere { $name }.
hero-health = { $hero } { $health }
standing-without-heroes = { $left ->
    [one] Ronda { $round }: queda { $left } Borg.
   *[other] Ronda { $round }: quedan { $left } Borg.
}
standing = { $left ->
    [one] Ronda { $round }: queda { $left } Borg, { $heroes }.
   *[other] Ronda { $round }: quedan { $left } Borg, { $heroes }.
}
forum-unfinished = Ronda { $round }, con { $left } Borg en pie.
forum-credit-named = { $who_played } ({ $battle }).
forum-credit = { $who_played }.
opening = { $setup }. Semilla { $seed }.
forum-start = Vida inicial de los Borg: { $health }.
partly-blocked = { $amount } (bloqueo: { $blocked })
attack = { $actor } le quita { $amount } a { $target }.
berserk = { $actor } usa Furia contra { $target }: quita { $amount } y pierde { $loss }.
lightning = { $actor } lanza un Rayo a { $target } y le quita { $amount }.
heal = { $actor } da { $amount } de vida y un punto a cada héroe vivo.
blast = { $actor } estalla y { $target } pierde { $amount }.
empty = Aquí aparecerá cada golpe.
go-back = Volver aquí
go-on = Avanzar hasta aquí
fold-hits = Ocultar los golpes Borg
list-hits = Ver los golpes Borg
