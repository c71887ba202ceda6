### Savaş hataları.

over = savaş bitti
hero-absent = { $hero } bu savaşta yok
hero-dead = { $hero } öldü
hero-done = { $hero } bu tur zaten oynadı
no-points = { $special } için { $points } { $skill } gerekir, { $hero } buna sahip değil
no-target = { $target } hayatta değil
replay-health = Borgların başlangıç canı şu karşılaşmaya uymuyor: { $encounter }
replay-roll = olanaksız zar: { $hero } için { $deed } zarı { $range } gelir
replay-surplus-roll = olanaksız zar: { $deed } için zar atılmaz
replay-hits = olanaksız zar: tur sonunda yaşayan her Borg, yaşayan bir kahramana { $range } vurur
replay-other-dice = olanaksız zar: çarpışmanın zarları başka geliyor
borg-count = Borg sayısı 1 ile { $most } arasında olmalı, { $count } olamaz
health-outside = Borg canı 1 ile { $most } arasında olmalı, { $range } olamaz
damage-outside = Borg hasarı 1 ile { $most } arasında olmalı, { $range } olamaz
health-backwards = Borg canı { $range } ters yazılmış: küçük sayıyı önce yaz
damage-backwards = Borg hasarı { $range } ters yazılmış: küçük sayıyı önce yaz
too-many-listed = açık zar ve can listesi en çok { $most } Borg alır, { $count } olamaz
too-many-with-kinds = uyumcu, kalkan ya da bombalı savaş en çok { $most } Borg alır, { $count } olamaz
unknown-kind = { $text } bir Borg türü değil: drone, adapter, shield ya da bomb seç
bad-entry = { $text } bir Borg değil: canını ya da bomb:26 gibi türüyle canını yaz
empty-party = ekipte en az bir kahraman olmalı
hero-twice = { $hero } ekipte iki kez yer alıyor
hero-outside = { $hero }, 1 ile { $health } arası can ve en çok { $points } { $skill } ile başlar
bad-range = { $text } bir aralık değil: 45-59 gibi iki tam sayı ya da tek bir sayı yaz
