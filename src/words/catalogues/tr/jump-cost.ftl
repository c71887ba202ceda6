### Kazanan atlamanın bedeli.

on-par = parda
best = en iyi
off-goal = hedef dışı
unproven = { $cost }?
