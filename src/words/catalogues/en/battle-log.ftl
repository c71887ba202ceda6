### The battle's log, as it is shown, spoken and copied.
### $actor, $target and $name hold a name such as "Ilya the Fighter" or "Borg 3". $amount is damage or healing.

round-heading = Round { $round }
summary-without-deaths = { $left } Borg left. Nobody died.
summary-with-deaths = { $left } Borg left. Died: { $names }.
heroes-win = The heroes win in round { $round }.
borg-win = The Borg win in round { $round }.
borg-turn = { $hits ->
    [one] The Borg land { $hits } hit for { $damage }.
   *[other] The Borg land { $hits } hits for { $damage }.
}
death = { $name } dies.
# One entry of $heroes below, such as "Fighter 75".
hero-health = { $hero } { $health }
standing-without-heroes = Round { $round }: { $left } Borg left.
standing = Round { $round }: { $left } Borg left, { $heroes }.
forum-unfinished = Round { $round }, with { $left } Borg left.
# $who_played is a sentence without its full stop, and $battle is the name of a mission or a level.
forum-credit-named = { $who_played } ({ $battle }).
forum-credit = { $who_played }.
# $setup says who fights whom. The seed is the number that fixes the dice.
opening = { $setup }. Seed { $seed }.
forum-start = Borg health at the start: { $health }.
# It stands for $amount below when a shield or an adapter took some off the blow.
partly-blocked = { $amount } ({ $blocked } blocked)
attack = { $actor } hits { $target } for { $amount }.
berserk = { $actor } goes Berserk on { $target } for { $amount }, and loses { $loss }.
lightning = { $actor } casts Lightning on { $target } for { $amount }.
heal = { $actor } heals each living hero by { $amount } and a skill point.
blast = { $actor } blows up, and { $target } takes { $amount }.
empty = Every blow will be listed here.
go-back = Go back to here
go-on = Go on to here
fold-hits = Fold the Borg's hits
list-hits = List the Borg's hits
