### Otomatik kayıt ve veri klasörü.

part-drawing = düzenleyicideki çizim
part-coop = kümes listesi
part-match = Hırsız ol maçı
part-battle = savaş
part-puzzle = bulmaca
part-board = tahta { $number }
part-closed-list = Son kapatılanlar listesi
part-closed-game = kapatılmış bir oyun ({ $description })
lost = Otomatik kayıttaki { $what } kayboldu: { $cause }.
unwritable = Otomatik kayıt { $folder } klasörüne yazamıyor: { $fault }. Oynamayı sürdürebilir, oyunları Dosya > Kaydet ile saklayabilirsin.
waiting = Otomatik kayıt, { $path } dosyasını ezmemek için bekliyor. Oyunları Dosya > Kaydet ile sakla.
second-window = Başka bir Parlour açık, bu { $number }. pencere. Kendi otomatik kaydı var; oyunları sonraki açılışta sunulur.
damaged-and-set-aside = { $name } okunamadı: { $cause }. { $aside } adıyla saklandı.
damaged = { $name } okunamadı: { $cause }. Yerinde bırakıldı.
games-found = Veri klasöründe, belki başka bir bilgisayardan ya da yedekten gelen { $games } oyun bulundu: Dosya > Son kapatılanlar.
lost-by-other-window = Başka bir pencereden otomatik kayıt kalmış. { $loss }
folder-in-use = onu { $copies } başka Parlour kullanıyor
cost-games-and-records = Oyunlar baştan başlıyor, bazı rekorlar da eksik.
cost-games = Oyunlar baştan başlıyor.
cost-records = Bazı rekorlar eksik.
cost-some-games = Diğer oyunların ve rekorların güvende.
cost-nothing = Yerine başka bir kopya okundu.
works-again = Otomatik kayıt yine çalışıyor. İçindeki oyunlar Dosya > Son kapatılanlar’da.
failed = Otomatik kayıt başarısız. Oyunları Dosya > Kaydet ile sakla.
records-unwritable = { $folder } klasörüne yazılamıyor: { $fault }
