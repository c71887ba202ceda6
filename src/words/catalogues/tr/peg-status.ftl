### Solo test: oyunun durumu.

chains-tip = Zincir, bir piyonun art arda atlamalarıdır. Par, kazandıran en az zincirdir; rekor ise bilinen en azı
chains-against-par = Şu an { $so_far }. { $par }
chains = Zincir: { $so_far }
diagonal-jumps = Çapraz atlama.
losing-move = { $number }. hamle, { $jump }, oyunu kaybettirdi.
worsening-move = { $number }. hamle, { $jump }, bilinen en iyi bitişi ({ $pegs } piyon) kaçırdı.
doubtful-move = { $number }. hamleden ({ $jump }) sonra bilinen zafer yok.
game-won = Oyun bitti. { $result } ({ $chains } zincir).
game-won-with-help = Oyun bitti. { $result } ({ $chains } zincir, yardımla).
game-lost = Oyun bitti. { $result }.
game-lost-with-help = Oyun bitti. { $result } (yardımla).
outlook-proven = Buradan en az { $pegs } piyon bırakabilirsin.
outlook-found = Buradan { $pegs } piyona inebilirsin.
reachable-short = { $pegs } piyona iner
reachable = Bu oyun { $pegs } piyonla bitebilir; başlangıcı daha azına izin vermez.
unreachable-short = { $pegs } piyona inemez
unreachable = Bu oyun artık { $pegs } piyonla bitemez.
winnable-short = Kazanılır
winnable = Bu oyun kazanılabilir.
goal-lost-short = Hedefe ulaşılamaz
goal-lost = Hedef deliğe ulaşılamaz.
lost-short = Artık kazanılamaz
lost = Bu oyun artık kazanılamaz.
thinking = Çözücü kazanan yol arıyor.
unknown-short = Bilinmiyor
unknown = Kazanılabilir mi, bilinmiyor.
