### Português do Brasil: look-and-speed.

look-wood = Madeira e gude
look-stone = Pedra
look-flat = Plano
look-contrast = Alto contraste
speed-slow = Lenta
speed-normal = Normal
speed-fast = Rápida
speed-instant = Imediata
