### The heroes, the Borg and their actions, wherever the battle shows or speaks them.
### $hero and $victim hold a class: the Fighter and the Magician are men, and the Healer is a woman. $target and $borg hold a name such as "Borg 3".

# The three classes. The later rolls have room for about nine letters.
fighter = Fighter
magician = Magician
healer = Healer
# What each hero's skill points are called.
fighter-skill = Strength
magician-skill = Mana
healer-skill = Dexterity
# The name of a hero whose name was left blank.
blank-name = anonymous
# The heroes' first names, from Russian folk tales.
fighter-name = Ilya
magician-name = Volkh
healer-name = Vasilisa
fighter-title = { $name } the Fighter
magician-title = { $name } the Magician
healer-title = { $name } the Healer
# $title is such as "Ilya the Fighter".
dead-hero = { $title }: dead
living-hero = { $title }: { $health } health, { $points } { $skill }
borg-name = Borg { $number }
dead-borg = { $borg }: dead
living-drone = { $borg }: { $health } health
living-adapter = { $borg }: adapter, { $health } health
living-shield = { $borg }: shield, { $health } health
living-bomb = { $borg }: bomb, { $health } health
# The four kinds of Borg. There is very little room.
drone = Drone
adapter = Adapter
shield = Shield
bomb = Bomb
adapter-rule = An adapter takes nothing from the hero who last wounded it.
shield-rule = While a shield lives, blows on all but shields do { $damage } less.
bomb-rule = When a bomb dies, the Borg on each side of it takes { $damage }.
# The names of the actions, as nouns. They also label buttons.
attack = Attack
berserk = Berserk
lightning = Lightning
heal = Heal
blast = Blast
# $deed is the name of an action.
action-on-target = { $hero }: { $deed } on { $target }
action = { $hero }: { $deed }
# What a Borg is about to do. These four follow its name or its state. $other is another class.
intent-to-kill = will kill the { $victim } with { $damage }
intent-to-hit = will hit the { $victim } for { $damage }
intent-to-kill-or-turn = will kill the { $victim } with { $damage }, or the { $other } after a death
intent-to-hit-or-turn = will hit the { $victim } for { $damage }, or the { $other } after a death
# $special is the name of an action, and the others are numbers.
attack-and-special-rolls = Attack { $attack }, { $special } { $amount }
attack-roll = Attack { $attack }
