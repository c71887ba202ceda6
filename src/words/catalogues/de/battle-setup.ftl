### Name und Ausgangslage eines Kampfes.

daily-title = Kampf vom { $date }
fight-title = Expedition, Gefecht { $number } von { $fights }
both-sides = { $party } gegen { $encounter }
titled = { $title }: { $sides }
worn-member = { $hero } ({ $health } LP, { $points } { $skill })
encounter = { $count } Borg mit { $health } LP und { $hit } Schaden
cadet = Kadett
captain = Captain
classic = Klassisch
cadet-difficulty = Gutes Spiel siegt leicht, das Skript der Vorlage jedes zweite Mal.
captain-difficulty = Hier siegt nur gutes Spiel.
classic-difficulty = Zehn klassische Borg sind praktisch unbesiegbar.
