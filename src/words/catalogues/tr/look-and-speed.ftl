### Görünümler ve hızlar.

look-wood = Ahşap ve bilye
look-stone = Taş
look-flat = Düz
look-contrast = Yüksek karşıtlık
speed-slow = Yavaş
speed-normal = Normal
speed-fast = Hızlı
speed-instant = Anında
