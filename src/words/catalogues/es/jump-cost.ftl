### Spanish for en/jump-cost.ftl.

on-par = al par
best = mejor
off-goal = sin meta
unproven = ¿{ $cost }?
