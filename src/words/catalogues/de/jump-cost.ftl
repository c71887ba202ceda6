### Was ein Sprung kostet.

on-par = Par
best = ideal
off-goal = ohne Ziel
unproven = { $cost }?
