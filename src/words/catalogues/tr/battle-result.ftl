### Savaş sonu kartı.

fight-won = Çarpışma { $fight }/{ $fights } kazanıldı
defeat = Yenilgi
victory-with-help = Yardımlı zafer
perfect = Mükemmel!
three-stars = Üç yıldız!
flawless = Kusursuz zafer!
victory = Zafer
to-ending = Sonunu gör
go-on = Devam
rematch = Yine savaş
rematch-same-dice-tip = Bu savaşı aynı zarlarla yeniden oyna
rematch-new-dice-tip = Bu savaşı yeni zarlarla oyna. Oyun > Baştan, aynı zarları korur
next-mission = Sonraki görev
to-expedition = Haydi sefere
star-for-win = Zafer
star-for-no-deaths = Kayıpsız
reward = { $reward }: { $effect }
new-best = Yeni en iyin: { $record }.
best = En iyin: { $record }.
unbeatable = Bundan iyisi olamaz.
perfect-takes = Mükemmel için: { $rounds }.
star-for-par = Par: { $rounds } tur
