### Savaş akışı.

round-heading = Tur { $round }
summary-without-deaths = { $left } Borg kaldı. Ölen yok.
summary-with-deaths = { $left } Borg kaldı. Ölen: { $names }.
heroes-win = Kahramanlar { $round }. turda kazandı.
borg-win = Borglar { $round }. turda kazandı.
borg-turn = Borglar { $hits } vuruşla { $damage } hasar verdi.
death = { $name } öldü.
hero-health = { $hero } { $health }
standing-without-heroes = Tur { $round }: { $left } Borg kaldı.
standing = Tur { $round }: { $left } Borg kaldı, { $heroes }.
forum-unfinished = Tur { $round }, { $left } Borg kaldı.
forum-credit-named = { $who_played } ({ $battle }).
forum-credit = { $who_played }.
opening = { $setup }. Tohum { $seed }.
forum-start = Borgların başlangıç canı: { $health }.
partly-blocked = { $amount } ({ $blocked } engellendi)
attack = { $actor } vurdu, { $target } { $amount } hasar aldı.
berserk = { $actor } Hiddet’le vurup { $loss } can yitirdi, { $target } { $amount } hasar aldı.
lightning = { $actor } Yıldırım attı, { $target } { $amount } hasar aldı.
heal = { $actor }, yaşayan her kahramana { $amount } can ve bir yetenek puanı verdi.
blast = { $actor } patladı, { $target } { $amount } hasar aldı.
empty = Her darbe burada listelenecek.
go-back = Buraya dön
go-on = Buraya ilerle
fold-hits = Borg vuruşlarını gizle
list-hits = Borg vuruşlarını listele
