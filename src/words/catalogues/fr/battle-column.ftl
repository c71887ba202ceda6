### La colonne du combat.

log-page = Journal
review-page = Bilan
column-name = Le déroulement du combat
analysis-tip = Afficher les chances de victoire, leur courbe et le bilan de vos choix
analysis-tip-open-dice = Afficher le bilan de vos choix
later-rolls = Jets à venir
later-rolls-tip = Afficher les dés des prochains tours
copy-log = Copier
round-under-way = Tour { $round } : { $left } Borg
round-won = Gagné au tour { $round }
round-lost = Perdu au tour { $round }
mission-title = Mission { $number } : { $name }
level = Niveau { $level }.
hit-range = Chaque Borg inflige { $range }.
reward = Récompense : { $reward }.
par = Gagnez en { $rounds ->
    [one] { $rounds } tour
   *[other] { $rounds } tours
} (le par) pour la dernière étoile.
setup-tip = { $setup }. Les dés viennent de la graine { $seed }.
expedition-rules = Les blessures restent. Annuler remonte au début du tour.
open-dice-rules = Dés visibles : chaque étiquette rouge montre qui le Borg frappera.
stars-possible = Trois étoiles restent possibles.
stars-lost = Trois étoiles : c’est manqué. Essayez Annuler.
stars-unknown = Trois étoiles sont peut-être possibles.
rounds-row = Tour
present-round = ici
rolls-in-round = tour { $round } : { $figures }
hero-row = Jets de { $hero }, { $rounds }
hit-in-round = tour { $round } : { $victim } { $damage }
borg-row = Coups de { $borg } ; { $rounds }
dead-borg-row = Coups de { $borg }
kind-and-number = { $kind } { $number }
grid-tip = L’attaque et le pouvoir de chaque héros, et la cible de chaque Borg. Un coup rouge serait mortel. Si un héros meurt, les Borg changent de cible
