### La fin du combat.

fight-won = Combat { $fight } sur { $fights } gagné
defeat = Défaite
victory-with-help = Victoire, avec aide
perfect = Parfait !
three-stars = Trois étoiles !
flawless = Victoire sans faute !
victory = Victoire
to-ending = Voir la fin
go-on = Suite
rematch = Rejouer
rematch-same-dice-tip = Rejouer ce combat avec les mêmes dés
rematch-new-dice-tip = Rejouer ce combat avec d’autres dés. Jeu > Recommencer garde les mêmes
next-mission = Mission suivante
to-expedition = Vers l’expédition
star-for-win = Victoire
star-for-no-deaths = Aucun mort
reward = { $reward } : { $effect }
new-best = Record battu : { $record }.
best = Votre record : { $record }.
unbeatable = Impossible de faire mieux.
perfect-takes = Tours pour Parfait : { $rounds }.
star-for-par = Par : { $rounds ->
    [one] { $rounds } tour
   *[other] { $rounds } tours
}
