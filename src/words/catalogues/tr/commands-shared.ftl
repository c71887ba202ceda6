### Ortak komutlar.

new-game = Yeni oyun
new-game-tip = Şimdiki oyun Dosya > Son kapatılanlar’a gider
restart = Baştan
restart-tip = Bu oyuna baştan başla. Şimdiki hali Dosya > Son kapatılanlar’a gider
undo = Geri al
undo-tip = Bir adım geri git
redo = Yinele
redo-tip = Geri alınan adımı yeniden oyna
step = Bir hamle yap
step-tip = Bilgisayar bir hamle yapar. Yardım sayılır
play = Sonuna dek oyna
play-tip = Bilgisayar oyun bitene dek oynar ya da duraklar. Yardım sayılır
copy-result = Sonucu kopyala
copy-result-tip = Sohbet için, hiçbir hamleyi ele vermeyen üç satır kopyala
hint = İpucu
hint-tip = İyi bir hamle göster. Yardım sayılır
copy = Metni kopyala
tip-with-keys = { $tip } ({ $keys })
