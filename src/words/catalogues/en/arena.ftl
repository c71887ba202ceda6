### The battle's dashboard: the heroes' cards, their actions and the Borg.

finish-note = Only attacks are left.
finish-is-safe = Only attacks are left. No choice can change your stars.
finish-is-help = Only attacks are left. This counts as help.
finish-card = The end game
pick-target = Click a Borg
heal-button = Heal the party
heal-tip = Or press Enter
# The skill is Strength, Mana or Dexterity.
cost-too-high = Costs { $cost } { $skill }, but the { $hero } has { $points }
heal-cost = { $points ->
    [one] Costs { $cost } { $skill }. All gain { $points } skill point
   *[other] Costs { $cost } { $skill }. All gain { $points } skill points
}
# The amount is a number or a range, such as 8-12.
attack-option = Attack { $amount }
attack-cost = Costs nothing
berserk-option = Berserk { $amount }
berserk-cost = Costs { $cost } { $skill } and { $loss } health
special-cost = Costs { $cost } { $skill }
heal-needless = Heal: nobody is hurt
heal-option = Heal { $amount } each
blow-detail = Deals { $amount } damage, { $mean_amount } on average. { $target } would lose { $mean_effect } health on average.
heal-detail = Gives each living hero { $amount } health, up to full health. The party would gain { $mean_effect } in all, on average.
answer-detail = At the end of the round each living Borg hits for { $hit }: about { $total } in all, unless more of them die first.
borg-group = The Borg
# The legend of the colours in a health bar.
legend-health = Health
legend-may-go = May go with this blow
legend-about-to-go = About to go
legend-will-go = Will go
legend-lost = Just lost
# The action names a Borg, and the health is that Borg's.
spoken-choice = { $action }, which has { $health } health
hero-ready = { $hero }, ready
# The hero has acted in this round.
hero-done = { $hero }, done
hero-dead = Dead
# The hero has acted in this round. There is very little room.
done-mark = done
# It follows the figure of a hero's health.
health-unit = health
will-die = Will die
health-to-come-tip = This hero's health if the round ended now. Point at a Borg to see it after that blow
cannot-die = Cannot die this round
death-chance-tip = This hero's chance to die this round, if the Borg hit back straight after the move that you have chosen
skill-tip = { $skill } is this hero's skill points, which pay for { $special }
# The health that is left at the end of the round.
will-keep = Will keep { $left }
will-have = Will have { $left }
death-chance = { $chance } chance to die
# Items in the list that a screen reader says of a Borg.
spoken-adapted = ignores the { $hero }
spoken-shielded = shielded
kill-chance = { $chance } chance to kill this Borg
# The tags on a Borg say what the chosen blow would do. There is very little room.
tag-blast-kills = BLAST KILLS
tag-blast = BLAST { $loss }
tag-blocked = BLOCKED
tag-kill = KILL
tag-kills = { $kills } KILLS
# In place of a Borg's health. There is very little room.
borg-dead = dead
caption-adapted = Ignores { $hero }
caption-shielded = Shielded -{ $amount }
# What a Borg is about to do. There is very little room.
intent-kills = Kills { $hero }: { $damage }
intent-hits = Hits { $hero }: { $damage }
# The hero whom the Borg hits if its first victim is dead by then.
intent-turned = then { $hero }
