### Paylaşılan sonuçlar.

first-try = ilk deneme
later-try = { $number }. deneme
heading-solved-late = Parlour: { $title } (geç çözüldü)
heading = Parlour: { $title }
pegs-left = { $pegs } piyon kaldı
chains-against-par = { $chains } zincir, par { $par }
chains-against-record = { $chains } zincir, rekor { $record }
time = Süre { $time }
no-time = Süre tutulmadı
heading-won-late = Parlour: { $title } (geç kazanıldı)
rounds-against-par = { $rounds } tur, par { $par }
perfect = Kayıp yok. Mükemmel!
no-deaths = Kayıp yok
deaths = { $deaths } kayıp
helped = yardımla
