### Kümes komutları.

new = Yeni liste
new-tip = Boş bir liste başlat. Bu liste Dosya > Son kapatılanlar’a gider
copy-tip = Dökümü kopyala
copy-all = Tümünü kopyala
copy-all-tip = Bu listedeki her oyunun dökümünü kopyala
export = Dışa aktar…
export-tip = Bu listedeki her oyunun dökümünü bir metin dosyasına yaz
show-chances = Şansı göster
show-chances-tip = Her tavuğun iyi olma olasılığını ve ona dokunursan kazanma şansını gösterir. Yardım sayılır
next-game = Sonraki oyun
next-game-tip = Yeniden oyna; bu kez öteki oyuncu başlar
run-tests = Altı testi çalıştır
run-tests-tip = Ödevin altı testini oyna ve her sonucu beklenenle karşılaştır
