### Why an action, a battle's figures or a saved battle is refused. Each is a clause, with no capital and no full stop.
### $hero and $victim hold a class: the Fighter and the Magician are men, and the Healer is a woman. $target and $borg hold a name such as "Borg 3".

over = the battle is over
hero-absent = the { $hero } is not in this battle
hero-dead = the { $hero } is dead
hero-done = the { $hero } has already acted this round
# Such as "Lightning needs 1 Mana".
no-points = { $special } needs { $points } { $skill }, which the { $hero } lacks
no-target = { $target } is not alive
# $encounter is such as "10 Borg with 20-30 health, hitting for 1-8".
replay-health = the Borg's starting health does not fit an encounter of { $encounter }
# $deed is the name of an action, and $range is such as 7-10.
replay-roll = an impossible roll: the { $hero }'s { $deed } rolls { $range }
replay-surplus-roll = an impossible roll: { $deed } rolls no die
replay-hits = an impossible roll: when a round ends, each living Borg hits a living hero for { $range }
replay-other-dice = an impossible roll: the fight's dice give another
borg-count = the number of Borg is 1 to { $most }, not { $count }
health-outside = Borg health must lie within 1 to { $most }, and { $range } does not
damage-outside = Borg damage must lie within 1 to { $most }, and { $range } does not
health-backwards = Borg health { $range } runs backwards: put the smaller number first
damage-backwards = Borg damage { $range } runs backwards: put the smaller number first
too-many-listed = open dice and a list of health take at most { $most } Borg, not { $count }
too-many-with-kinds = a battle with adapters, shields or bombs takes at most { $most } Borg, not { $count }
# The player types drone, adapter, shield and bomb in English, so leave those four words as they are.
unknown-kind = { $text } is not a kind of Borg: choose drone, adapter, shield or bomb
# Leave bomb:26 as it is.
bad-entry = { $text } is not a Borg: write its health, or its kind and its health such as bomb:26
empty-party = a party needs at least one hero
hero-twice = the { $hero } is in the party twice
hero-outside = the { $hero } starts with 1 to { $health } health and at most { $points } { $skill }
bad-range = { $text } is not a range: write two whole numbers such as 45-59, or a single one
