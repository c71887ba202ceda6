### Português do Brasil: battle-setup.

daily-title = Batalha de { $date }
fight-title = Expedição, luta { $number } de { $fights }
both-sides = { $party } contra { $encounter }
titled = { $title }: { $sides }
worn-member = { $hero } ({ $health } de vida, { $points } de { $skill })
encounter = { $count } Borg com { $health } de vida e { $hit } de dano
cadet = Cadete
captain = Capitão
classic = Clássico
cadet-difficulty = O bom jogo vence fácil; o roteiro do exercício, metade das vezes.
captain-difficulty = Aqui só o bom jogo vence.
classic-difficulty = Dez Borg clássicos são invencíveis na prática.
