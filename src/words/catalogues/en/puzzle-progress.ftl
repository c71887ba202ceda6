### The Progress section of the Puzzles page.

days-solved = { $days ->
    [one] { $days } day solved
   *[other] { $days } days solved
}
# $streak is a phrase such as "3 days in a row".
days-solved-and-streak = { $days ->
    [one] { $days } day solved, { $streak }
   *[other] { $days } days solved, { $streak }
}
# The try on which a daily game was won.
won = Try { $tries }
won-with-help = Try { $tries }, with help
won-in-time = Try { $tries }, { $time }
won-in-time-with-help = Try { $tries }, { $time }, with help
daily-battle = Battle of { $date }
# A daily game that is not won yet.
daily-unfinished = Open, on try { $tries }
# $share is a percentage, and $all is a number of puzzles.
first-tries = { $share } at the first try, of { $all }
graph-end = { $date }, puzzle { $number }
lessons-done = { $solved } of { $count } lessons done
shelf-totals = { $earned } of { $offered } stars, { $solved } of { $count } solved
next-puzzle-spoken = Next: { $puzzle }
open-game-spoken = Open { $puzzle }
training-card = Training
dailies-card = The dailies
shelves-card = The shelves
best-games-card = The best games
best-games-heading = Your best games
no-dailies = Each daily puzzle and battle that you try is listed here, with its tries and its time.
no-best-games = Solve a puzzle from the library or a problem of your own, and its game is listed here.
daily-solved = Solved
daily-given-up = Given up
no-tries = not tried yet
no-graph = Train a little, and your level is drawn here.
# A button that opens the next puzzle of a shelf.
next-puzzle = Next
# A verb.
open-game = Open
