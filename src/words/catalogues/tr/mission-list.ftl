### Görev seçimi.

title = Görevler
missions-section = Tüm görevler
daily-section = Günlük savaşlar
about-daily = Herkese aynı savaş gelir; pazartesiden pazara zorlaşır.
about-missions = Açık zarlı kısa savaşlar. Altın yıldız için yardımsız, Mükemmel için en az turda kazan.
presets-heading = Uzun savaşlar
expedition = Sefer
perfect = Mükemmel
play-next = Oyna: { $mission }
daily-par = Par { $rounds } tur; daha iyisi yok.
about-expedition = Art arda yedi çarpışma. { $rank }. kademede en iyin: { $best }.
best = En iyin: { $record }.
not-won = Kazanılmadı.
all-won = Kolektif çöktü! { $stars }/{ $most } altın yıldız
