### Le nom et le départ d’un combat.

daily-title = Combat du { $date }
fight-title = Expédition, combat { $number } sur { $fights }
both-sides = { $party } contre { $encounter }
titled = { $title } : { $sides }
worn-member = { $hero } ({ $health } PV, { $points } { $skill })
encounter = { $count } Borg à { $health } PV, infligeant { $hit }
cadet = Cadet
captain = Capitaine
classic = Classique
cadet-difficulty = Le bon jeu gagne aisément, le script de l’exercice une fois sur deux.
captain-difficulty = Seul un bon jeu l’emporte ici.
classic-difficulty = Dix Borg classiques sont quasi imbattables.
