### Peg solitaire: the remarks and errors at the foot of the window, after a command or a refused move.

add-refused = Nothing was added: { $cause }.
paste-refused = Nothing was played: { $error }.
copied-result = Copied the result.
copied-moves = Copied the moves.
copied-game = Copied the game as text.
copied-problem = Copied the problem as text.
copied-grid = Copied the board as a text grid.
copied-game-id = Copied the game ID.
export-refused = Nothing was exported: { $limit }.
export-waiting = Working out the par for the picture…
# The name offered for the file with a picture of a whole game.
strip-file-name = { $title } game
# A screen reader says this. The peg is named by its hole, and the landings are the holes that it can jump into.
peg-in-hand = { $peg } in hand, for { $landings }
either-landing = { $others } or { $last }
several-routes = more than one way leads to { $hole }: go by each landing in turn
peg-is-stuck = the peg at { $hole } has no jump
jump-refused = { $jump } cannot be played: { $error }
hole-out-of-reach = no peg can jump into { $hole }
several-jumpers = { $pegs ->
    [one] { $pegs } peg can jump into { $hole }: pick one of them first
   *[other] { $pegs } pegs can jump into { $hole }: pick one of them first
}
# A screen reader says this once the peg has been put down. It is not an instruction.
peg-released = Let go of { $hole }
line-promoted = This is now the main line.
no-way-back = No earlier position is known to be winnable.
typed-moves-refused = nothing was played: { $error }
best-game-damaged = The moves that were kept with that result are damaged.
