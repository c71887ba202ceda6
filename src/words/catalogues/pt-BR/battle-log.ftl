### Português do Brasil: battle-log.

round-heading = Rodada { $round }
summary-without-deaths = { $left ->
    [0] Restam { $left } Borg
    [one] Resta { $left } Borg
   *[other] Restam { $left } Borg
}. Ninguém morreu.
summary-with-deaths = { $left ->
    [0] Restam { $left } Borg
    [one] Resta { $left } Borg
   *[other] Restam { $left } Borg
}. Baixas: { $names }.
heroes-win = Os heróis vencem na rodada { $round }.
borg-win = Os Borg vencem na rodada { $round }.
borg-turn = Os Borg dão { $hits ->
    [0] { $hits } golpes
    [one] { $hits } golpe
   *[other] { $hits } golpes
}: { $damage } de dano.
death = { $name } morre.
hero-health = { $hero } { $health }
standing-without-heroes = Rodada { $round }: { $left ->
    [0] restam { $left } Borg
    [one] resta { $left } Borg
   *[other] restam { $left } Borg
}.
standing = Rodada { $round }: { $left ->
    [0] restam { $left } Borg
    [one] resta { $left } Borg
   *[other] restam { $left } Borg
}, { $heroes }.
forum-unfinished = Rodada { $round }, com { $left } Borg de pé.
forum-credit-named = { $who_played } ({ $battle }).
forum-credit = { $who_played }.
opening = { $setup }. Semente { $seed }.
forum-start = Vida inicial dos Borg: { $health }.
partly-blocked = { $amount } (bloqueio: { $blocked })
attack = { $actor } ataca { $target }: { $amount }.
berserk = { $actor } usa Fúria em { $target }: { $amount } e perde { $loss }.
lightning = { $actor } lança Raio em { $target }: { $amount }.
heal = { $actor } dá { $amount } de vida e um ponto a cada herói vivo.
blast = { $actor } explode, e { $target } sofre { $amount }.
empty = Cada golpe aparecerá aqui.
go-back = Voltar até aqui
go-on = Avançar até aqui
fold-hits = Ocultar golpes dos Borg
list-hits = Listar golpes dos Borg
