### Le choix d’une mission.

title = Missions
missions-section = Les missions
daily-section = Combats du jour
about-daily = Le même combat pour tous, de plus en plus dur du lundi au dimanche.
about-missions = De courts combats à dés visibles. Gagnez sans aide pour les étoiles d’or, et au plus vite pour Parfait.
presets-heading = Combats plus longs
expedition = Expédition
perfect = Parfait
play-next = Jouer { $mission }
daily-par = Le par est de { $rounds ->
    [one] { $rounds } tour
   *[other] { $rounds } tours
}, et il est imbattable.
about-expedition = Sept combats de suite. Votre record au rang { $rank } : { $best }.
best = Votre record : { $record }.
not-won = Pas encore gagné.
all-won = Le collectif est brisé ! Étoiles d’or : { $stars } sur { $most }
