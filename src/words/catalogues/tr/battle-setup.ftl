### Savaşın adı ve başlangıcı.

daily-title = { $date } savaşı
fight-title = Sefer, çarpışma { $number }/{ $fights }
both-sides = { $party }; karşılarında { $encounter }
titled = { $title }: { $sides }
worn-member = { $hero } ({ $health } can, { $points } { $skill })
encounter = { $health } canlı, { $hit } vuran { $count } Borg
cadet = Çaylak
captain = Kaptan
classic = Klasik
cadet-difficulty = İyi oyun kolayca, ödevdeki betik yarı yarıya kazanır.
captain-difficulty = Bunu yalnızca iyi oyun kazanır.
classic-difficulty = On klasik Borg pratikte yenilmez.
