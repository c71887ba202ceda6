### Le journal du combat.

round-heading = Tour { $round }
summary-without-deaths = Il reste { $left } Borg. Aucun mort.
summary-with-deaths = Il reste { $left } Borg. Pertes : { $names }.
heroes-win = Les héros gagnent au tour { $round }.
borg-win = Les Borg gagnent au tour { $round }.
borg-turn = Les Borg portent { $hits ->
    [one] { $hits } coup
   *[other] { $hits } coups
} et infligent { $damage }.
death = { $name } meurt.
hero-health = { $hero } { $health }
standing-without-heroes = Tour { $round } : reste { $left } Borg.
standing = Tour { $round } : reste { $left } Borg, { $heroes }.
forum-unfinished = Tour { $round }, il reste { $left } Borg.
forum-credit-named = { $who_played } ({ $battle }).
forum-credit = { $who_played }.
opening = { $setup }. Graine { $seed }.
forum-start = PV des Borg au départ : { $health }.
partly-blocked = { $amount } (blocage : { $blocked })
attack = { $actor } inflige { $amount } à { $target }.
berserk = { $actor } inflige { $amount } à { $target } par Furie, et perd { $loss }.
lightning = { $actor } inflige { $amount } à { $target } par Éclair.
heal = { $actor } rend { $amount } PV et un point de talent à chaque héros vivant.
blast = { $actor } explose, et { $target } subit { $amount }.
empty = Chaque coup sera noté ici.
go-back = Revenir ici
go-on = Avancer ici
fold-hits = Replier les coups Borg
list-hits = Lister les coups Borg
