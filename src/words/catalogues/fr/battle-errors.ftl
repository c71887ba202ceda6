### Les refus du combat.

over = le combat est terminé
hero-absent = { $hero } ne participe pas à ce combat
hero-dead = { $hero } n’est plus en vie
hero-done = { $hero } a déjà agi ce tour-ci
no-points = { $special } demande { $points } { $skill }, et { $hero } n’en a pas assez
no-target = { $target } n’est pas en vie
replay-health = les PV initiaux des Borg ne correspondent pas à une rencontre de { $encounter }
replay-roll = jet impossible : pour { $hero }, { $deed } donne { $range }
replay-surplus-roll = jet impossible : { $deed } ne lance aucun dé
replay-hits = jet impossible : en fin de tour, chaque Borg vivant inflige { $range } à un héros vivant
replay-other-dice = jet impossible : les dés du combat en donnent un autre
borg-count = le nombre de Borg va de 1 à { $most }, et non { $count }
health-outside = les PV des Borg doivent aller de 1 à { $most }, ce qui exclut { $range }
damage-outside = les dégâts des Borg doivent aller de 1 à { $most }, ce qui exclut { $range }
health-backwards = la plage de PV { $range } est à l’envers : mettez le plus petit nombre d’abord
damage-backwards = la plage de dégâts { $range } est à l’envers : mettez le plus petit nombre d’abord
too-many-listed = les dés visibles et les listes de PV admettent au plus { $most } Borg, et non { $count }
too-many-with-kinds = un combat avec adaptatifs, boucliers ou bombes admet au plus { $most } Borg, et non { $count }
unknown-kind = { $text } n’est pas un type de Borg : choisissez drone, adapter, shield ou bomb
bad-entry = { $text } n’est pas un Borg : écrivez ses PV, ou son type et ses PV, comme bomb:26
empty-party = il faut au moins un héros dans l’équipe
hero-twice = { $hero } figure deux fois dans l’équipe
hero-outside = { $hero } commence avec 1 à { $health } PV et au plus { $points } { $skill }
bad-range = { $text } n’est pas une plage : écrivez deux entiers, comme 45-59, ou un seul
