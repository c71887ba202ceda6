### The battle's hints, with their reasons, and how the best play ends.
### $hero and $victim hold a class: the Fighter and the Magician are men, and the Healer is a woman. $target and $borg hold a name such as "Borg 3".

best-play-wins = { $rounds ->
    [one] The best play wins in { $rounds } round,
   *[other] The best play wins in { $rounds } rounds,
} { $deaths ->
    [0] no deaths.
    [one] { $deaths } death.
   *[other] { $deaths } deaths.
}
best-found-wins = { $rounds ->
    [one] The best play found wins in { $rounds } round,
   *[other] The best play found wins in { $rounds } rounds,
} { $deaths ->
    [0] no deaths, but there may be a better one.
    [one] { $deaths } death, but there may be a better one.
   *[other] { $deaths } deaths, but there may be a better one.
}
no-win = The battle cannot be won.
no-win-found = No way to win was found, but there may be one.
# In each reason, "it" is the advised action.
reason-sure-win = After it, the others are sure to win this round, whatever the dice.
reason-heals = It restores about { $health } health in all, and a skill point to each hero.
reason-kills-last = It is sure to kill { $target } and wins the battle.
reason-kills = It is sure to kill { $target } before it can strike again.
reason-may-kill = It has a { $chance } chance to kill { $target }.
reason-wastes-nothing = None of its { $damage } damage is wasted on { $target }, which has { $health }.
reason-weakest = { $target } is the weakest, at { $health } health, so it will fall soonest.
reason-wears-down = It wears { $target } down from { $health } health, and leaves weaker Borg to other blows.
effect-saves = That saves the { $hero }.
effect-kills-several = With the blast, that kills { $kills } Borg.
# "It" is the Borg that the advised action strikes.
effect-stops = That kills it before it hits the { $victim } for { $damage }.
# The sum of one side's dice. $gap is such as +4.
luck = { $rolled }, against an average of { $average } ({ $gap })
close-hint = Close the hint
hint-title = Your hint
sure-win = A sure win
play-best = Play it
odds-note = The odds are estimates, and assume good play afterwards. A hint never sees the coming rolls.
# $advice is one of the sentences named "should".
hint-spoken = Hint: { $advice }
chance-to-win = { $chance } to win
play-choice = Play choice { $rank }
should-attack = The { $hero } should attack { $target }.
should-berserk = The Fighter should go Berserk on { $target }.
should-lightning = The Magician should cast Lightning on { $target }.
should-heal = The Healer should heal the party.
could-attack = The { $hero } could attack { $target }.
could-berserk = The Fighter could go Berserk on { $target }.
could-lightning = The Magician could cast Lightning on { $target }.
could-heal = The Healer could heal the party.
