### Le coût d’un saut.

on-par = au par
best = idéal
off-goal = hors but
unproven = { $cost } ?
