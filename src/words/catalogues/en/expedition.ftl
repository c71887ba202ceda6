### The expedition's ranks, fights, rewards and refusals, and the scores of battles, wherever they are shown.

score-without-deaths = { $rounds ->
    [one] { $rounds } round, no deaths
   *[other] { $rounds } rounds, no deaths
}
score = { $rounds ->
    [one] { $rounds } round
   *[other] { $rounds } rounds
}, { $deaths ->
    [one] { $deaths } death
   *[other] { $deaths } deaths
}
played-by-hand = Played by hand
played-with-advice = Played by hand, with advice
played-by-script = Played by the script
played-by-advisor = Played by the advisor
played-in-part = Played in part by the computer
rank = Rank { $rank }
fight-patrol = The patrol
fight-quick-learners = The quick learners
fight-shield-wall = The shield wall
fight-minefield = The minefield
fight-fortress = The fortress
fight-ambush = The ambush
fight-powder-store = The powder store
fight-hive = The hive
hint-patrol = Hint: take the patrol.
hint-quick-learners = Hint: take the quick learners.
hint-shield-wall = Hint: take the shield wall.
hint-minefield = Hint: take the minefield.
hint-fortress = Hint: take the fortress.
hint-ambush = Hint: take the ambush.
hint-powder-store = Hint: take the powder store.
hint-hive = Hint: take the hive.
# The names of the rewards, which are nouns. An edge is an advantage.
rest = Rest
focus = Focus
edge = Edge
revive = Revive
rest-effect = Each living hero gains { $health } health.
focus-effect = { $points ->
    [one] Each living hero gains { $points } skill point.
   *[other] Each living hero gains { $points } skill points.
}
edge-effect = The { $hero }'s attack rolls rise by 1 for good.
revive-effect = Every hero, dead or alive, rises to at least { $health } health.
# An expedition's score, which follows a colon.
score-finished = { $heroes ->
    [one] finished with { $heroes } hero and { $health } health
   *[other] finished with { $heroes } heroes and { $health } health
}
score-unfinished = { $won ->
    [one] { $won } fight of { $fights } won
   *[other] { $won } fights of { $fights } won
}
no-such-rank = an expedition's rank is 1, 2 or 3, not { $number }
malformed-route = an expedition has six stages of two fights, and then a last fight
already-chosen = the next fight has been chosen already
not-chosen = the next fight has yet to be chosen
not-on-offer = no such fight is on offer
not-won = the fight has not been won
at-the-end = no fight follows the last
