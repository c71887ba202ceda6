### Das Kampflog.

round-heading = Runde { $round }
summary-without-deaths = Noch { $left } Borg. Keine Toten.
summary-with-deaths = Noch { $left } Borg. Gefallen: { $names }.
heroes-win = Die Helden siegen in Runde { $round }.
borg-win = Die Borg siegen in Runde { $round }.
borg-turn = Die Borg landen { $hits } Treffer: { $damage } Schaden.
death = { $name } stirbt.
hero-health = { $hero } { $health }
standing-without-heroes = Runde { $round }: noch { $left } Borg.
standing = Runde { $round }: noch { $left } Borg, { $heroes }.
forum-unfinished = Runde { $round }, noch { $left } Borg.
forum-credit-named = { $who_played } ({ $battle }).
forum-credit = { $who_played }.
opening = { $setup }. Seed { $seed }.
forum-start = Leben der Borg zu Beginn: { $health }.
partly-blocked = { $amount } ({ $blocked } geblockt)
attack = { $actor } trifft { $target } mit { $amount }.
berserk = { $actor } trifft { $target } in Raserei mit { $amount } und verliert { $loss }.
lightning = { $actor } trifft { $target } per Blitz mit { $amount }.
heal = { $actor } gibt jedem lebenden Helden { $amount } LP und einen Talentpunkt.
blast = { $actor } explodiert, { $target } verliert { $amount }.
empty = Hier erscheint jeder Schlag.
go-back = Bis hier zurück
go-on = Bis hier vor
fold-hits = Borg-Treffer einklappen
list-hits = Borg-Treffer zeigen
