### The commands of the battle tab. Each has a label for menus and buttons, and a tooltip.

new = New battle
new-tip = Watch the demonstration or the automatic battle, or command one. The present one goes to File > Recently closed
copy-tip = Copy the log
round = Play the rest of the round
round-tip = The computer moves for each hero who has yet to act. It counts as help
finish = Finish it for me
finish-tip = The computer plays the attacks that are left. It counts as help if a choice could still change the stars
review = Review the battle
review-tip = Open Analysis, to see the costliest choices, who did what, and how the dice fell
copy-for-forum = Copy for a forum
copy-for-forum-tip = Copy the result and the log, ready to paste into a post
missions = Missions
missions-tip = Short battles that each teach one idea, and a new battle every day
expedition = Expedition…
expedition-tip = Seven short fights, in which wounds carry over
# A noun.
map = Map
map-tip = Turn between the expedition's map and its present fight
save-as-mission = Save as a mission…
save-as-mission-tip = Write a battle that you have designed with open dice to a file, without your moves, for a friend to play
rename = Rename the heroes…
rename-tip = Give the heroes names of your own
