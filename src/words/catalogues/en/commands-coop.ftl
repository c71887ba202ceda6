### The commands of the coop tab. Each has a label for menus and buttons, and a tooltip.

new = New list
new-tip = Start an empty list. This one goes to File > Recently closed
copy-tip = Copy the transcript
copy-all = Copy all
copy-all-tip = Copy the transcript of every game in this list
export = Export…
export-tip = Write the transcript of every game in this list to a text file
show-chances = Show chances
show-chances-tip = Shows how likely each chicken is to be good, and how likely you are to win if you touch her. It counts as help
next-game = Next game
next-game-tip = Play again, with the other player going first
run-tests = Run all six tests
run-tests-tip = Play the assignment's six tests, and compare each outcome with the expected one
