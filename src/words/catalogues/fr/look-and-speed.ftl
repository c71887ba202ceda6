### Les styles et les vitesses.

look-wood = Bois et billes
look-stone = Pierre
look-flat = Uni
look-contrast = Contrasté
speed-slow = Lente
speed-normal = Normale
speed-fast = Rapide
speed-instant = Éclair
