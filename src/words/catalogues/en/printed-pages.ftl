### The words on diagrams and in booklets, and why one cannot be made.

board-too-large = the board is { $width } by { $height }, and a diagram shows at most { $limit } by { $limit }
game-too-large = the game's diagrams would have { $holes } holes in all, and the limit is { $limit }
# The caption of the last diagram, where there is little room.
result = { $pegs ->
    [one] { $pegs } peg
   *[other] { $pegs } pegs
} after { $chains ->
    [one] { $chains } chain
   *[other] { $chains } chains
}
comment-on-start = The start: { $comment }
goal-legend = Squares mark the goal.
taken-legend = Grey pegs are taken.
diagonal-rule = Pegs may jump diagonally.
wrong-puzzle-count = a booklet holds 1 to { $limit } puzzles, not { $count }
answers-heading = Answers
author = by { $author }
coin-instruction = Put a coin on each dot.
no-solution = No solution is known.
computers-solution = The computer: { $moves }
