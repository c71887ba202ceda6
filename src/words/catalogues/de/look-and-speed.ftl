### Aussehen und Tempo.

look-wood = Holz und Murmeln
look-stone = Stein
look-flat = Flach
look-contrast = Hoher Kontrast
speed-slow = Langsam
speed-normal = Normal
speed-fast = Schnell
speed-instant = Sofort
