### Yardım menüsünün pencereleri.

rules-title = Kurallar
keys-title = Tuşlar
everywhere = Her yerde
press-keys = Tab, Enter
press-effect = Herhangi bir denetime git ve bas
leave-key = Esc
leave-effect = Pencereyi kapat ya da denetimden çık
computer-step = Bilgisayar: bir hamle yap
computer-play = Bilgisayar: sonuna dek oyna
computer-step-all = Bilgisayar: her tahtada bir hamle
computer-play-all = Bilgisayar: her tahtayı sonuna dek
computer-round = Bilgisayar: turun kalanını oyna
about-title = Parlour hakkında
version = Sürüm { $version }
origins = Üç oyun da klasik programlama ödevlerinden gelir. Baba Yaga’nın kümesi, girdiyi denetlemeyi ve sırayla oynatmayı öğretir. Kahramanlar Borg’a karşı, temel kuralları ortak üç kahraman türüyle sınıfları öğretir. Solo test, birkaç tahtayı birden tutmayı ve kaydetmeyi öğretir. Her oyunun sekmesi ödevdeki oyunla açılır; böylece kendi sürümünü onunla karşılaştırabilirsin. Dersler, bulmacalar, görevler ve Hırsız ol, Parlour’a özgüdür.
translations = Çevirileri bir dil modeli yaptı; ana dili konuşanlar okumadı.
data-folder = Veri klasörü
data-folder-path = Açık oyunların ve ilerlemen şurada saklanır: { $folder }
no-data-folder = Klasör yok; yalnızca dosyaya kaydettiğin oyunlar saklanır.
copy-path = Klasör yolunu kopyala
notices = Lisanslar
notices-tip = Parlour’daki yazı tiplerinin ve kitaplıkların lisansları
