### Kazanma şansı ve grafikleri.

chance-point = Tur { $round }: { $chance }
rounds-bar = { $rounds } tur: { $share }
win-rate-point = { $count } Borg: { $chance }
chance-graph = Kazanma şansı grafiği
rounds-graph = Tur histogramı
win-rate-graph = Borg sayısına göre zafer oranı grafiği
past-title = Kazanma şansının değişimi
good-play-legend = İyi oyun (düz çizgi)
simple-play-legend = Basit oyun (kesik çizgi)
good-play-chance = iyi oyunla kazanma şansı (düz çizgi)
estimate-tip = En az { $battles } savaş simülasyonundan tahmin edildi
simple-play-chance = basit oyunla { $chance } (kesik çizgi)
