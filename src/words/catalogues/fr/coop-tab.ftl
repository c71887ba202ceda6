### Le poulailler.

scene-name = Le poulailler
story-name = Le récit
raid-page = Voir un raid
duel-page = Jouer au voleur
raid-guide = Choisissez trois bonnes poules, puis Piller. Qui en vole deux gagne ; trois coups de bec tuent.
duel-guide = Touchez une poule à tour de rôle. Volez-en deux bonnes ; trois coups de bec vous tuent.
letter-keys = a à g
enter-key = Enter
letters-in-raid = Nommer les bonnes poules
letters-in-duel = Toucher une poule
chicken-stolen-by-you = Poule { $chicken }, volée par vous
chicken-stolen = Poule { $chicken }, volée par { $name }
chicken-pecked-you = Poule { $chicken }, vous a donné un coup de bec
chicken-pecked = Poule { $chicken }, a donné un coup de bec à { $name }
chicken-good = Poule { $chicken }, bonne
chicken-unknown = Poule { $chicken }, dans le noir
plaque-spoken = { $name } : { $loot ->
    [one] { $loot } poule
   *[other] { $loot } poules
}, { $pecks ->
    [one] { $pecks } coup
   *[other] { $pecks } coups
} de bec
plaque-place = Voleur { $thief } : { $chicken }
plaque-loot = Butin
plaque-pecks = Coups
