### The player's best results, and what a file of progress holds. $own and $helped are results, such as "1 peg in 18 chains".

own-and-helped = { $own }; with help, { $helped }
only-helped = { $helped }, with help
no-peg-best = not finished yet
no-battle-best = not won yet
no-expedition-best = none yet
# This and the next two say why a file of progress is refused. A best is a best result.
impossible-peg-best = the best under { $key } has no pegs or no chains
impossible-battle-best = the best of { $name } has no rounds
impossible-expedition-best = the best expedition of rank { $rank } cannot have happened
# These counts make a list, such as "3 lessons, 1 day and 12 bests".
lessons = { $count ->
    [one] { $count } lesson
   *[other] { $count } lessons
}
days = { $count ->
    [one] { $count } day
   *[other] { $count } days
}
bests = { $count ->
    [one] { $count } best
   *[other] { $count } bests
}
training-puzzles = { $count ->
    [one] { $count } training puzzle
   *[other] { $count } training puzzles
}
mistakes = { $count ->
    [one] { $count } mistake
   *[other] { $count } mistakes
}
