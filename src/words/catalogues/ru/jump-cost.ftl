### Цена прыжка.

on-par = норма
best = лучший
off-goal = мимо цели
unproven = { $cost }?
