### The three lines that the player copies to share a result. The parts of the second line are joined by commas.

# This and the next also stand alone on the card of a result. "Try" is a noun.
first-try = first try
later-try = try { $number }
heading-solved-late = Parlour: { $title } (solved late)
heading = Parlour: { $title }
pegs-left = { $pegs ->
    [one] { $pegs } peg left
   *[other] { $pegs } pegs left
}
chains-against-par = { $chains ->
    [one] { $chains } chain, par { $par }
   *[other] { $chains } chains, par { $par }
}
chains-against-record = { $chains ->
    [one] { $chains } chain, record { $record }
   *[other] { $chains } chains, record { $record }
}
time = Time { $time }
# The game was not timed.
no-time = Time not taken
heading-won-late = Parlour: { $title } (won late)
rounds-against-par = { $rounds ->
    [one] { $rounds } round, par { $par }
   *[other] { $rounds } rounds, par { $par }
}
perfect = No deaths. Perfect!
no-deaths = No deaths
deaths = { $deaths ->
    [one] { $deaths } death
   *[other] { $deaths } deaths
}
helped = with help
