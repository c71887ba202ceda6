### The coop's page Watch a raid: its form, its story and its lists of games. The chickens are the letters a to g in every language.

too-few = too few chickens: name three, not { $named }
too-many = too many chickens: name three, not { $named }
repeated = chicken { $chicken } is repeated: name three different ones
not-a-chicken = { $typed } is outside the coop: the chickens are a to g
# Here and below, $thief, $winner and $loser are a thief's number, 1 or 2.
thief-name = Thief { $thief }
thief-at-chicken = Thief { $thief } at chicken { $chicken }, loot { $loot } of { $winning }, pecks { $pecks } of { $fatal }
thief-at-door = Thief { $thief } at the door, loot { $loot } of { $winning }, pecks { $pecks } of { $fatal }
touch-steals = Round { $round }: Thief { $thief } touches chicken { $chicken }, finds a golden egg and steals her.
touch-pecked = Round { $round }: Thief { $thief } touches chicken { $chicken } and is pecked.
won-by-chickens = Thief { $winner } wins in round { $round }: he has stolen two chickens.
won-by-death = Thief { $winner } wins in round { $round }: Thief { $loser } dies of three pecks.
transcript-heading = Good chickens: { $letters }
# Each argument is a number of games.
tally = Thief 1 won { $first }, Thief 2 won { $second } ({ $deaths } by a death)
purpose-of-test-1 = Thief 1 steals the first two that he touches
purpose-of-test-2 = Thief 1 wins, though Thief 2 steals one too
purpose-of-test-3 = Thief 1 wins after two pecks
purpose-of-test-4 = Thief 2 wins, though Thief 1 steals first
purpose-of-test-5 = Thief 2 steals the first two that he touches
purpose-of-test-6 = Thief 2 wins because Thief 1 dies
test-heading = Test { $number } of { $tests }: { $purpose }.
test-passed = PASS: the assignment expects this.
test-failed = FAIL: the assignment expects otherwise.
tests-passed = { $passed } of { $tests } as expected
copied-games = Copied your games.
copied-tests = Copied the six tests.
copied-all = Copied all 35 games.
# This and the next two are suggested as the names of files.
file-of-games = coop your games
file-of-tests = coop the six tests
file-of-all = coop all 35 games
tests-tip = If you have programmed this game yourself, compare your results with the assignment's six tests and with all 35 possible games
row-won = Thief { $winner } wins
row-won-by-death = Thief { $winner } wins, as Thief { $loser } dies
list-empty = Each raid will be listed here. Click one to see it again.
# This and the next four are buttons with very little room.
run-tests = Run all six
list-games = Your games
list-tests = Six tests
list-all = All 35
show-tests = The six tests
tests-guide = Compare these with your program.
field-label = Good chickens
field-name = The three good chickens
# The field is narrow. Keep the letters bdf.
field-example = such as bdf
# A verb, on the button that starts a raid.
start = Raid
none-chosen = First choose the good chickens: click three of them below, or type their letters.
# The word "quit" is typed, and stays in English.
field-guide = Type three letters from a to g, or click three chickens. Type "quit" to leave.
intro-heading = The coop is dark
intro-chickens = Baba Yaga's seven chickens feel alike until they are touched: three good ones lay golden eggs, and four peck. Two thieves take turns: Thief 1 starts at chicken a, and Thief 2 at chicken g.
intro-ending = A thief who steals two chickens wins. One who is pecked three times dies, and his skull joins the fence.
intro-start = Choose the three good chickens, then press Raid to see who wins.
copy-transcript = Copy transcript
skip = Skip to the end
# $letters names the good chickens, such as bdf.
story-heading = The raid on { $letters }
copied-transcript = Copied the transcript.
form-name = The form
lists-name = The lists of games
