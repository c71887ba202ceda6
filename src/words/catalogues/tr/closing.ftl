### Son kapatılanlar ve çıkış soruları.

adopted-title = Başka pencerenin oyunları
open-adopted = Burada aç
leave-adopted = Şimdi değil
adopted-text = Başka bir Parlour penceresi { $games } oyun açıkken kapatıldı. Şimdi açmadıkların Dosya > Son kapatılanlar’da durur.
discard-title = En eski oyunlar atılsın mı?
keep = Kalsın
discard-text = Dosya > Son kapatılanlar’da hiçbir dosyada olmayan { $games } oyun var. En eskileri:
discard = Bu { $games } oyunu at
quit-title = Otomatik kayıt olmadan çıkılsın mı?
quit-text = Şimdi çıkarsan dosyaya kaydetmediğin her şey kaybolur.
stay = Dön ve kaydet
quit-anyway = Yine de çık
