### What both pages of the coop share: their names, their keys, and the picture of the coop. The chickens are the letters a to g in every language.

scene-name = The coop
story-name = The story
raid-page = Watch a raid
# The player takes the part of a thief.
duel-page = Play a thief
raid-guide = Choose three good chickens, then press Raid. A thief who steals two wins; three pecks kill him.
duel-guide = Take turns to touch a chicken. Steal two good ones to win; three pecks kill you.
letter-keys = a to g
enter-key = Enter
letters-in-raid = Name the good chickens
letters-in-duel = Touch a chicken
# A screen reader says this and the next five of a chicken.
chicken-stolen-by-you = Chicken { $chicken }, stolen by You
chicken-stolen = Chicken { $chicken }, stolen by { $name }
chicken-pecked-you = Chicken { $chicken }, pecked You
# The chicken has pecked the thief called $name.
chicken-pecked = Chicken { $chicken }, pecked { $name }
chicken-good = Chicken { $chicken }, good
chicken-unknown = Chicken { $chicken }, in the dark
plaque-spoken = { $name }: { $loot ->
    [one] { $loot } chicken
   *[other] { $loot } chickens
}, { $pecks ->
    [one] { $pecks } peck
   *[other] { $pecks } pecks
}
# There is room for about 12 letters. $thief is 1 or 2.
plaque-place = Thief { $thief } at { $chicken }
# A noun. There is room for about 5 letters.
plaque-loot = Loot
# A noun. There is room for about 6 letters.
plaque-pecks = Pecks
