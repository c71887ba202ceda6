### Spanish for en/look-and-speed.ftl.

look-wood = Madera y canicas
look-stone = Piedra
look-flat = Plano
look-contrast = Alto contraste
speed-slow = Lenta
speed-normal = Normal
speed-fast = Rápida
speed-instant = Inmediata
