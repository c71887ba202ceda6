### The column beside the battle: its heading, its switches and the grid of later rolls.
### $hero and $victim hold a class: the Fighter and the Magician are men, and the Healer is a woman. $target and $borg hold a name such as "Borg 3".

# The names of two pages, as nouns.
log-page = Log
review-page = Review
column-name = The course of the battle
analysis-tip = Show the chance to win, its graph, and a review of your choices
analysis-tip-open-dice = Show a review of your choices
# A small button, and the name of the grid that it shows.
later-rolls = Later rolls
later-rolls-tip = Show the dice of the rounds to come
copy-log = Copy log
round-under-way = Round { $round }: { $left } Borg
round-won = Won in round { $round }
round-lost = Lost in round { $round }
mission-title = Mission { $number }: { $name }
# $level is Cadet, Captain or Classic.
level = { $level } level.
hit-range = Each Borg hits for { $range }.
reward = Reward: { $reward }.
par = { $rounds ->
    [one] Win within { $rounds } round (par) for the last star.
   *[other] Win within { $rounds } rounds (par) for the last star.
}
# $setup says who fights whom.
setup-tip = { $setup }. The dice come from seed { $seed }.
expedition-rules = Wounds carry over. Undo reaches back to the start of the round.
open-dice-rules = The dice are open: each red tag shows whom that Borg will hit.
stars-possible = Three stars are still possible.
stars-lost = Three stars are out of reach. Try Undo.
stars-unknown = Three stars may still be possible.
# It heads the row of the rounds' numbers.
rounds-row = Round
# It heads the present round's column, with room for about five letters.
present-round = now
# One entry of $rounds below. $figures is such as "Attack 5, Lightning 20".
rolls-in-round = round { $round }: { $figures }
hero-row = Rolls of the { $hero }, { $rounds }
hit-in-round = round { $round }: { $victim } { $damage }
# Here $borg is such as "Borg 3: 20 health".
borg-row = Hits of { $borg }; { $rounds }
dead-borg-row = Hits of { $borg }
# Such as "Bomb 3".
kind-and-number = { $kind } { $number }
grid-tip = Each hero's attack and special, and whom each Borg will hit. A red blow would kill. If a hero dies, the Borg choose anew
