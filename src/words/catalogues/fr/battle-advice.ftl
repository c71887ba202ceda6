### Les indices du combat.

best-play-wins = Le meilleur jeu gagne en { $rounds ->
    [one] { $rounds } tour
   *[other] { $rounds } tours
}, { $deaths ->
    [0] sans mort.
    [one] avec { $deaths } mort.
   *[other] avec { $deaths } morts.
}
best-found-wins = Le meilleur jeu trouvé gagne en { $rounds ->
    [one] { $rounds } tour
   *[other] { $rounds } tours
}, { $deaths ->
    [0] sans mort
    [one] avec { $deaths } mort
   *[other] avec { $deaths } morts
}, mais il y a peut-être mieux.
no-win = Ce combat est ingagnable.
no-win-found = Aucune victoire trouvée, mais il en existe peut-être une.
reason-sure-win = Ensuite, les autres gagnent ce tour-ci, quels que soient les dés.
reason-heals = Cela rend environ { $health } PV en tout, et un point de talent à chacun.
reason-kills-last = Cela tue { $target } à coup sûr et gagne le combat.
reason-kills = Cela tue { $target } à coup sûr avant sa riposte.
reason-may-kill = Cela a { $chance } de chances de tuer { $target }.
reason-wastes-nothing = Aucun des { $damage } dégâts n’est perdu sur { $target }, qui a { $health } PV.
reason-weakest = Avec { $health } PV, { $target } est le plus faible et tombera le plus vite.
reason-wears-down = Cela entame les { $health } PV de { $target }, et laisse les plus faibles aux autres coups.
effect-saves = Cela sauve { $hero }.
effect-kills-several = Avec le souffle, cela tue { $kills } Borg.
effect-stops = Il meurt ainsi avant d’infliger { $damage } à { $victim }.
luck = { $rolled }, pour une moyenne de { $average } ({ $gap })
close-hint = Fermer l’indice
hint-title = Votre indice
sure-win = Victoire sûre
play-best = Jouer
odds-note = Les chances sont estimées en supposant un bon jeu ensuite. Un indice ne voit jamais les jets à venir.
hint-spoken = Indice : { $advice }
chance-to-win = Victoire : { $chance }
play-choice = Jouer le choix { $rank }
should-attack = { $hero } devrait attaquer { $target }.
should-berserk = Le Guerrier devrait lancer Furie sur { $target }.
should-lightning = Le Mage devrait lancer Éclair sur { $target }.
should-heal = La Soigneuse devrait soigner l’équipe.
could-attack = { $hero } pourrait attaquer { $target }.
could-berserk = Le Guerrier pourrait lancer Furie sur { $target }.
could-lightning = Le Mage pourrait lancer Éclair sur { $target }.
could-heal = La Soigneuse pourrait soigner l’équipe.
