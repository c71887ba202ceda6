### Savaş komutları.

new = Yeni savaş
new-tip = Tanıtımı ya da otomatik savaşı izle veya komutayı al. Şimdiki savaş Dosya > Son kapatılanlar’a gider
copy-tip = Akışı kopyala
round = Turun kalanını oyna
round-tip = Bilgisayar, henüz oynamamış her kahramanı oynatır. Yardım sayılır
finish = Yerime bitir
finish-tip = Kalan saldırıları bilgisayar oynar. Bir seçim yıldızları hâlâ değiştirebiliyorsa yardım sayılır
review = Savaşı incele
review-tip = En pahalı seçimleri, kimin ne yaptığını ve zarları görmek için Analiz’i aç
copy-for-forum = Forum için kopyala
copy-for-forum-tip = Sonucu ve akışı, iletiye yapıştırmaya hazır kopyala
missions = Görevler
missions-tip = Her biri bir fikir öğreten kısa savaşlar ve her gün yeni bir savaş
expedition = Sefer…
expedition-tip = Yaraların kalıcı olduğu yedi kısa çarpışma
map = Harita
map-tip = Sefer haritası ile şimdiki çarpışma arasında geç
save-as-mission = Görev olarak kaydet…
save-as-mission-tip = Açık zarla tasarladığın savaşı, bir arkadaşın oynasın diye hamlelerin olmadan dosyaya yaz
rename = Kahramanları adlandır…
rename-tip = Kahramanlara istediğin adları ver
