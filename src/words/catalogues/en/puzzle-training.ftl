### The Train section of the Puzzles page, and the page of a training puzzle.

misses-waiting = { $waiting ->
    [one] Among the new puzzles you will meet { $waiting } position that you got wrong before.
   *[other] Among the new puzzles you will meet { $waiting } positions that you got wrong before.
}
training-card = Training
about-training = Short puzzles, for ever. They follow your level, and those that you miss come back.
start = Start training
# A noun: puzzles that are not rated.
practice-card = Practice
practice-heading = Pick your own
about-practice = These leave your level as it is.
level-label = Level
level-slider = The level
# A verb.
start-practice = Practise

latest-tip = { $puzzles ->
    [one] You solved { $solved } of the last { $puzzles } puzzle
   *[other] You solved { $solved } of the last { $puzzles } puzzles
}
# "Practice" is a noun.
practice-origin = Practice at level { $level }.
keep-goal-in-reach = Make a jump after which the goal can still be reached.
# $pegs is how many are left at the end of the game.
keep-pegs-in-reach = { $pegs ->
    [one] Make a jump after which { $pegs } peg can still be reached.
   *[other] Make a jump after which { $pegs } pegs can still be reached.
}
mistake-origin = You reached this in { $board }, and your next move lost.
chains-so-far = { $par ->
    [one] Par: { $par } chain. So far: { $chains }.
   *[other] Par: { $par } chains. So far: { $chains }.
}
chain-cut-short = The last peg could have gone on.
jump-misses-par = { $jump } misses par.
jump-loses = { $jump } loses.
better-jump = { $jump } would have won.
next-puzzle = Next puzzle
show-me-tip = Watch how it is done
# The player's level has just gone up.
level-rose = Up!
practice-stakes = This one is not rated.
# "Undo" and "Show me" are buttons.
rated-stakes = A hint, Undo or Show me counts as a miss.
missed-stakes = It will come back tomorrow. Until then, play on freely.
return-origin = You missed this one before, turned another way.
mistake-title = Your own mistake
about-chains = A chain is all the jumps in a row by one peg.
key-found = Yes, that jump keeps the win. Here is how.
solved = Solved!
done-after-miss = That is how it goes.
