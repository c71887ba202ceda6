### The review of a battle, beside its dashboard.
### $hero and $victim hold a class: the Fighter and the Magician are men, and the Healer is a woman. $target and $borg hold a name such as "Borg 3".

cost = That cut the chance to win by { $points } percentage points.
chose-attack = In round { $round } the { $hero } chose to attack { $target }.
chose-berserk = In round { $round } the Fighter chose to go Berserk on { $target }.
chose-lightning = In round { $round } the Magician chose to cast Lightning on { $target }.
chose-heal = In round { $round } the Healer chose to heal the party.
better-attack = It was better for the { $hero } to attack { $target }.
better-berserk = It was better for the Fighter to go Berserk on { $target }.
better-lightning = It was better for the Magician to cast Lightning on { $target }.
better-heal = It was better for the Healer to heal the party.
lost-battle = That lost the battle.
maybe-lost-battle = That may have lost the battle.
lost-hero = That lost a hero.
maybe-lost-hero = That may have lost a hero.
lost-second-star = That lost the star for no deaths.
maybe-lost-second-star = That may have lost the star for no deaths.
lost-third-star = That lost the third star.
maybe-lost-third-star = That may have lost the third star.
# Perfect is the award for a win with no death in the fewest rounds.
lost-perfect = That lost Perfect.
maybe-lost-perfect = That may have lost Perfect.
go-back = Go back to choice { $number }, with a hint
# $luck is such as "290, against an average of 289 (+1)".
heroes-luck = The heroes' rolls came to { $luck }.
borg-luck = The Borg's rolls came to { $luck }.
empty = There is nothing to review yet.
choices-title = The costliest choices
choices-pending = They are listed once the battle is over.
progress = Reviewing
retry = Review again
no-mistakes = No choice lowered the chance to win by much.
no-hero-lost = No choice cost a hero.
no-star-lost = No choice lost a star.
go-back-tip = A hint counts as help. To try again alone, use Undo
# The headings of four narrow columns.
hero-column = Hero
damage-column = Damage
healing-column = Healing
kills-column = Kills
luck-title = Luck
luck-note = Each roll counts in full, even if some of it was wasted. Berserk uses no dice.
