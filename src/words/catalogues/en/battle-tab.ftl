### The battle's tab: its help, its remarks, the demonstration's controls and the dialog of the heroes' names.

copied-log = Copied the log.
copied-for-forum = Copied the result and the log.
copied-result = Copied the result.
how-to-choose = Choose the next fight by its Borg and its reward. Win all seven to finish the expedition.
how-to-play = Click a Borg to attack it. Each hero acts once a round, and then the Borg hit back. Kill them all to win.
keys-hero = Choose the hero
keys-special = Switch between attack and special
# The arrow keys.
arrow-keys = Arrows
keys-borg = Choose the Borg
# The key.
enter-key = Enter
keys-move = Make the chosen move
outcome-card = The outcome
show-result = Show the result
heal-needs-no-target = Heal is chosen. Press Heal the party, or choose Attack to hit a Borg.
copied-demonstration = Copied the demonstration.
demo-heading = Demonstration, { $chapter } of { $chapters }
demo-step-card = This step
demo-chapter-card = The chapter
demo-previous = Previous step
demo-next = Next step
demo-next-chapter = Next chapter
demo-copy = Copy as text
demo-leave = Back to the battle
names-title = The heroes' names
name-field = Name of the { $hero }
rename = Rename
# One letter for each hero. The three must differ.
fighter-initial = F
magician-initial = M
healer-initial = H
cadet-difficulty = Good play wins easily, and simple play wins half the time.
good-play-tip = The computer looks for the best move. It sees the coming rolls only where you do
simple-play-tip = Simple play is the assignment's automatic battle: the heroes take turns on the first living Borg, and use their specials at random
