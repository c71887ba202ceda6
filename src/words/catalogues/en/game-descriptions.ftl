### A game in a few words: in Recently closed, on the Continue button of Home, in messages about files, and as the title of a board.

title-none = Board
title-pasted = Pasted board
title-drawn = My board
# $board is the name of a board, which is played with diagonal jumps too.
title-diagonal = { $board }, diagonal
# Each message that begins with continue- follows the word Continue on Home.
continue-daily-puzzle = { $pegs ->
    [one] the daily puzzle, { $pegs } peg left
   *[other] the daily puzzle, { $pegs } pegs left
}
continue-training = { $pegs ->
    [one] training, { $pegs } peg left
   *[other] training, { $pegs } pegs left
}
continue-board = { $pegs ->
    [one] { $title }, { $pegs } peg left
   *[other] { $title }, { $pegs } pegs left
}
continue-expedition = the expedition, fight { $fight } of { $fights }
continue-daily-battle = the daily battle, round { $round }
continue-named-battle = { $title }, round { $round }
continue-battle = the battle, round { $round }
# Each kind is the object of a sentence about a file, such as "It holds a battle" or "Replace puts a battle in its place".
kind-coop = a list of coop games
kind-expedition = an expedition
kind-battle = a battle
kind-peg = a peg game
kind-table = a table of peg boards
kind-set = a set of problems
battle-untitled = Battle
# The player has yet to choose the expedition's next fight.
battle-unchosen = { $title }, yet to be chosen
# $borg is how many Borg are left.
battle-under-way = { $title }, round { $round }: { $borg } Borg
battle-won = { $title }, won in round { $round }
battle-lost = { $title }, lost in round { $round }
coop-list = { $games ->
    [one] Coop list, { $games } game
   *[other] Coop list, { $games } games
}
peg-game = { $jumps ->
    [one] { $title }, { $jumps } jump
   *[other] { $title }, { $jumps } jumps
}
table = { $boards ->
    [one] Table of { $boards } board
   *[other] Table of { $boards } boards
}
# A problem is a peg puzzle that the player has composed.
first-set = My problems
# Both arguments are names.
problem-of-set = { $problem }, of { $set }
set = { $problems ->
    [one] { $set }, { $problems } problem
   *[other] { $set }, { $problems } problems
}
# Each reason says why a game is in Recently closed.
reason-replaced = replaced
reason-restarted = restarted
reason-closed = closed
reason-deleted = deleted
reason-pruned = side line deleted
