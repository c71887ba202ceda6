### The battle's chance to win, and its graphs.

chance-point = Round { $round }: { $chance }
# The share of the simulated battles that lasted so many rounds.
rounds-bar = { $rounds } rounds: { $share }
win-rate-point = { $count } Borg: { $chance }
chance-graph = Graph of the chance to win
rounds-graph = Histogram of rounds
win-rate-graph = Graph of the win rate against the number of Borg
past-title = How the chance to win changed
good-play-legend = Good play (solid line)
simple-play-legend = Simple play (dashed line)
# It stands under a large percentage.
good-play-chance = chance to win with good play (solid line)
estimate-tip = Estimated from at least { $battles } simulated battles
simple-play-chance = { $chance } with simple play (dashed line)
