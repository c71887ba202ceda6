### The dialog in which a mission or a daily battle is chosen.

title = Missions
missions-section = All missions
daily-section = Daily battles
about-daily = Everyone gets the same battle, and they grow harder from Monday to Sunday.
about-missions = Short battles with the dice in view. Win without help for gold stars, and in the fewest rounds for Perfect.
presets-heading = Longer battles
expedition = Expedition
# The mark of a win in the fewest rounds.
perfect = Perfect
play-next = Play { $mission }
daily-par = { $rounds ->
    [one] Par is { $rounds } round, and nothing beats it.
   *[other] Par is { $rounds } rounds, and nothing beats it.
}
about-expedition = Seven fights in a row. Your best at rank { $rank }: { $best }.
best = Your best: { $record }.
not-won = Not won yet.
all-won = The collective is broken! { $stars } of { $most } gold stars
