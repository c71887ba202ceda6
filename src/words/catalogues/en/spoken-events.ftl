### What a screen reader says when something happens in a game.

# $chain is a move, such as d2-d4.
jumped = { $pegs ->
    [one] { $chain }, { $pegs } peg left.
   *[other] { $chain }, { $pegs } pegs left.
}
jump-undone = { $pegs ->
    [one] Undid { $jump }, { $pegs } peg left.
   *[other] Undid { $jump }, { $pegs } pegs left.
}
board-at-start = { $pegs ->
    [one] At the start, { $pegs } peg left.
   *[other] At the start, { $pegs } pegs left.
}
board-after-move = { $pegs ->
    [one] After move { $number }, { $pegs } peg left.
   *[other] After move { $number }, { $pegs } pegs left.
}
# $what is one of the four sentences above.
on-other-board = { $name }: { $what }
# $name is the name of a board.
other-board-over = { $name } is over.
new-best = A new best.
board-focused = { $pegs ->
    [one] Board { $number }, { $name }, { $pegs } peg.
   *[other] Board { $number }, { $name }, { $pegs } pegs.
}
set-shown = The library, at { $set }.
battle-at-start = At the start.
battle-after-action = After { $action }.
opened-in-editor = Opened in the editor.
opened = Opened: { $game }.
