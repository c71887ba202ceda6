### The Home tab. Its buttons and their captions have room for only a few words.

how-to-play = Pick a game.
continue-game = Continue: { $game }
pegs-title = Peg solitaire
pegs-line = Jump pegs over each other until only one is left.
first-lesson = Learn to play
next-lesson = Next lesson
table = The table
table-caption = Classic boards, side by side
library = Library
battle-title = Heroes against the Borg
battle-line = Lead three heroes, turn by turn, against a robot army.
first-mission = First mission
next-mission = Next mission
missions = Missions
full-battle = Full battle
full-battle-caption = Three against ten
coop-title = Baba Yaga's coop
coop-line = Steal the witch's good chickens before the bad ones peck you.
duel = Play a thief
duel-caption = Outwit the computer
raid = Watch a raid
raid-caption = You pick the chickens
lessons-to-do = { $lessons } short lessons
lessons-done = { $done } of { $lessons } lessons done
missions-to-do = { $missions } short battles
missions-won = { $won } of { $missions } missions won
all-missions-won = All { $missions } missions won
duels-won = { $games ->
    [one] { $games } game won
   *[other] { $games } games won
}
daily-puzzle = Today's puzzle
daily-battle = Today's battle
# It stands under both the puzzle and the battle.
no-streak = A new one every day.
streak = { $days ->
    [one] { $days } day in a row, with either game.
   *[other] { $days } days in a row, with either game.
}
# $streak stands alone, such as "3 days in a row".
daily-puzzle-solved = Solved. { $streak }.
daily-battle-won = Won. { $streak }.
training = Training
training-line = Short peg puzzles, for ever.
no-level = The first few find your level.
train = Train
expedition = Expedition
expedition-line = Seven fights against the Borg.
start-expedition = Set out
resume-expedition = Resume the expedition
expedition-fight = You are at fight { $number }.
