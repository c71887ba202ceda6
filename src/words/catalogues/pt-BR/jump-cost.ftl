### Português do Brasil: jump-cost.

on-par = no par
best = ideal
off-goal = erra o alvo
unproven = { $cost }?
