### Peg solitaire: the list of moves and the coach's list of jumps, in the narrow column beside the board.

coach-working = The coach is still working…
coach-heading = Ways to win after each jump
# $ways only picks the plural. $figure is the number to show.
ways-to-win = { $ways ->
    [one] { $figure } way to win
   *[other] { $figure } ways to win
}
# This and the next two are verdicts on a jump: it wins, it loses.
jump-wins = wins
jump-loses = loses
jump-unknown = not known
jump-name = { $jump }: { $verdict }
jump-name-with-cost = { $jump }: { $verdict }, { $cost }
# $name is one of the two messages above.
jump-tip = { $name }. Click to play it
no-moves = Your moves will be listed here.
delete-line-tip = Delete this side line
promote-line-tip = Make this the main line
start-row = The start
more-row = More moves…
delete-line = Delete the line { $jump }
promote-line = Promote the line { $jump }
losing-move-tip = No win is known after { $jump }
# A small tag on the move that lost the game.
losing-move = lost here
waste-tip = { $chains ->
    [one] This cost { $chains } chain. Click to see a shorter way
   *[other] This cost { $chains } chains. Click to see a shorter way
}
likely-waste-tip = { $chains ->
    [one] This seems to have cost { $chains } chain. Click to see a shorter way
   *[other] This seems to have cost { $chains } chains. Click to see a shorter way
}
main-line-row = main line { $chain }
side-line-row = or { $chain }
# A small tag with the pegs that a line leaves at its end.
line-ending = { $pegs ->
    [one] to { $pegs } peg
   *[other] to { $pegs } pegs
}
line-ending-tip = { $pegs ->
    [one] This line ends with { $pegs } peg left
   *[other] This line ends with { $pegs } pegs left
}
