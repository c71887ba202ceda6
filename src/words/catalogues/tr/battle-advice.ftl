### Savaş ipuçları.

best-play-wins = En iyi oyun { $rounds } turda, { $deaths ->
    [0] kayıpsız kazanır.
   *[other] { $deaths } kayıpla kazanır.
}
best-found-wins = Bulunan en iyi oyun { $rounds } turda, { $deaths ->
    [0] kayıpsız kazanır; daha iyisi olabilir.
   *[other] { $deaths } kayıpla kazanır; daha iyisi olabilir.
}
no-win = Bu savaş kazanılamaz.
no-win-found = Kazanan bir yol bulunamadı, ama olabilir.
reason-sure-win = Sonra diğerleri, zar ne gelirse gelsin bu turda kazanır.
reason-heals = Toplam yaklaşık { $health } can, her kahramana da bir yetenek puanı verir.
reason-kills-last = { $target } kesin ölür ve savaş kazanılır.
reason-kills = { $target } bir daha vuramadan kesin ölür.
reason-may-kill = { $target }, { $chance } olasılıkla ölür.
reason-wastes-nothing = { $target } { $health } canlı; { $damage } hasarın hiçbiri boşa gitmez.
reason-weakest = { $target }, { $health } canla en zayıfı; en çabuk o düşer.
reason-wears-down = { $health } canlı { $target } yıpranır, daha zayıf Borglar öteki darbelere kalır.
effect-saves = Böylece { $hero } kurtulur.
effect-kills-several = Patlamayla birlikte { $kills } Borg ölür.
effect-stops = Böylece vuramadan ölür; { $victim }, { $damage } hasardan kurtulur.
luck = { $rolled }, ortalama ise { $average } ({ $gap })
close-hint = İpucunu kapat
hint-title = İpucu
sure-win = Kesin zafer
play-best = Oyna
odds-note = Olasılıklar tahminidir ve sonrasında iyi oynandığını varsayar. İpucu, gelecek zarları görmez.
hint-spoken = İpucu: { $advice }
chance-to-win = { $chance } şans
play-choice = { $rank }. seçeneği oyna
should-attack = { $hero }, { $target } hedefine saldırmalı.
should-berserk = Savaşçı, { $target } hedefine Hiddet’le vurmalı.
should-lightning = Büyücü, { $target } hedefine Yıldırım atmalı.
should-heal = Şifacı ekibi iyileştirmeli.
could-attack = { $hero }, { $target } hedefine saldırabilir.
could-berserk = Savaşçı, { $target } hedefine Hiddet’le vurabilir.
could-lightning = Büyücü, { $target } hedefine Yıldırım atabilir.
could-heal = Şifacı ekibi iyileştirebilir.
