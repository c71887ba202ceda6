### Peg solitaire: how a game stands, under its board and in the side column. The short forms must fit a small card.

chains-tip = A chain is jumps in a row by one peg. Par is the fewest chains that win, and a record the fewest known
# $so_far is the number of chains played, and $par is a phrase that gives the par or the record.
chains-against-par = { $so_far } so far. { $par }
chains = Chains: { $so_far }
diagonal-jumps = Diagonal jumps.
# "Move" is a noun here and in the next two.
losing-move = Move { $number }, { $jump }, lost the game.
worsening-move = { $pegs ->
    [one] Move { $number }, { $jump }, gave up the best finish known, { $pegs } peg.
   *[other] Move { $number }, { $jump }, gave up the best finish known, { $pegs } pegs.
}
doubtful-move = No win is known after move { $number }, { $jump }.
# $result is a phrase such as "Won: 1 peg left".
game-won = { $chains ->
    [one] Game over. { $result }, in { $chains } chain.
   *[other] Game over. { $result }, in { $chains } chains.
}
game-won-with-help = { $chains ->
    [one] Game over. { $result }, in { $chains } chain, with help.
   *[other] Game over. { $result }, in { $chains } chains, with help.
}
game-lost = Game over. { $result }.
game-lost-with-help = Game over. { $result }, with help.
outlook-proven = { $pegs ->
    [one] From here, the fewest you can leave is { $pegs } peg.
   *[other] From here, the fewest you can leave is { $pegs } pegs.
}
outlook-found = { $pegs ->
    [one] From here, you can get down to { $pegs } peg.
   *[other] From here, you can get down to { $pegs } pegs.
}
reachable-short = { $pegs ->
    [one] Can reach { $pegs } peg
   *[other] Can reach { $pegs } pegs
}
reachable = { $pegs ->
    [one] This game can end on { $pegs } peg, the fewest that its start allows.
   *[other] This game can end on { $pegs } pegs, the fewest that its start allows.
}
unreachable-short = { $pegs ->
    [one] Cannot reach { $pegs } peg
   *[other] Cannot reach { $pegs } pegs
}
unreachable = { $pegs ->
    [one] This game can no longer end on { $pegs } peg.
   *[other] This game can no longer end on { $pegs } pegs.
}
winnable-short = Can be won
winnable = This game can be won.
goal-lost-short = Goal is out of reach
goal-lost = The goal hole is out of reach.
lost-short = Can no longer be won
lost = This game can no longer be won.
thinking = The solver is looking for a win.
unknown-short = Not known
unknown = It is not known whether this can be won.
