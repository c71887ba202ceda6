### The coop's page Play a thief. $chicken is a letter from a to g. $name, $winner and $loser are Computer, Player 1 or Player 2, and never You.

name-you = You
name-computer = Computer
name-first = Player 1
name-second = Player 2
you-stole = You touched { $chicken } and stole her.
other-stole = { $name } touched { $chicken } and stole her.
you-were-pecked = You touched { $chicken } and got pecked.
other-was-pecked = { $name } touched { $chicken } and got pecked.
clue-none = No neighbour is good.
clue-one = One neighbour is good.
clue-both = Both neighbours are good.
you-won-by-chickens = You stole two chickens and won.
other-won-by-chickens = { $winner } stole two chickens and won.
computer-died = Computer died of three pecks. You won.
you-died = You died of three pecks. Computer won.
friend-died = { $loser } died of three pecks. { $winner } won.
score-level = The score is { $wins } to { $wins }
score-you-won = You won by { $more } to { $fewer }
score-other-won = { $name } won by { $more } to { $fewer }
score-you-lead = You lead by { $more } to { $fewer }
score-other-leads = { $name } leads by { $more } to { $fewer }
level-easy = Easy
level-hard = Hard
level-perfect = Perfect
refused-over = this game is over
refused-touched = chicken { $chicken } has already been touched
refused-turn = it is the computer's turn
review-you = You could have done better when touching { $chicken }.
review-other = { $name } could have done better when touching { $chicken }.
# Both chances are percentages, such as 40%.
review-chances = That gave a { $chance } chance to win, and { $chicken } would have given { $better_chance }.
# This and the next are the two lines of a tiny sign, which says how many neighbours are good. Each has room for about 7 letters.
sign-clue-top = { $beside } good
sign-clue-bottom = beside
# A tiny sign gives the chance to win by touching a chicken, and the chance that she is good. Each word has room for about 5 letters.
sign-win-chance = win { $chance }
sign-good-chance = good { $chance }
answer = The good chickens were { $letters }.
opponent-tip = The computer knows only the clues that you know. Changing the opponent starts a new match.
you-took-match = You took the match!
other-took-match = { $name } took the match!
turn-friend = { $name }'s turn: click a chicken, or press her letter
# Whoever first wins $wins games takes the match.
match-rule = First to { $wins } wins. You take turns to start.
tally-cell = { $won } of { $played }
form-name = The opponent
tally-name = The tally
intro-heading = Three good chickens are hidden
intro-rules = Take turns to touch any chicken. If she is good you steal her, and if not she pecks you. Two stolen chickens win, and three pecks kill.
intro-clues = Each touch also gives a clue: how many of her neighbours are good, stolen ones included. Your opponent sees the clue too.
review-flawless = Well played: you made the most of every clue.
easy-tip = Easy touches any chicken.
hard-tip = Hard touches the chicken that is most likely to be good.
perfect-tip = Perfect always takes its best chance to win.
opponent-label = Opponent
opponent-friend = A friend
opponent-locked = Finish this game first
show-chances = Show chances
turn-computer = The computer's turn
turn-yours = Your turn: click a chicken, or press her letter
new-match = New match
next-game = Next game
# This and the next two head narrow columns.
tally-level = Your wins
tally-own = Without help
tally-helped = With help
