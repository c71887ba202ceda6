### Spanish for en/battle-setup.ftl.

daily-title = Batalla del { $date }
fight-title = Expedición, combate { $number } de { $fights }
both-sides = { $party } contra { $encounter }
titled = { $title }: { $sides }
worn-member = { $hero } ({ $health } de vida, { $points } de { $skill })
encounter = { $count } Borg con { $health } de vida y { $hit } de daño
cadet = Cadete
captain = Capitán
classic = Clásico
cadet-difficulty = El buen juego gana con facilidad; el método del ejercicio, la mitad de las veces.
captain-difficulty = Aquí solo gana el buen juego.
classic-difficulty = Diez Borg clásicos son casi invencibles.
