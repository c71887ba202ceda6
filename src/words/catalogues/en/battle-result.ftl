### The card that comes up when a battle ends.

fight-won = Fight { $fight } of { $fights } is won
defeat = Defeat
victory-with-help = Victory, with help
perfect = Perfect!
three-stars = Three stars!
flawless = Flawless victory!
victory = Victory
to-ending = See how it ends
go-on = Go on
rematch = Fight again
rematch-same-dice-tip = Play this battle again with the same dice
rematch-new-dice-tip = Play this battle again with new dice. Game > Restart keeps the same dice
next-mission = Next mission
to-expedition = On to the expedition
star-for-win = A win
star-for-no-deaths = Nobody dies
reward = { $reward }: { $effect }
new-best = A new best: { $record }.
best = Your best: { $record }.
unbeatable = Nobody can do better.
# Perfect is the mark of a win in the fewest rounds.
perfect-takes = Perfect takes { $rounds }.
star-for-par = { $rounds ->
    [one] Par: { $rounds } round
   *[other] Par: { $rounds } rounds
}
