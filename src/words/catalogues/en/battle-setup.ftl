### What a battle is called and what it starts from: in headings, tooltips and the first line of the log.

daily-title = Battle of { $date }
fight-title = Expedition, fight { $number } of { $fights }
# $party is a list of classes, and $encounter is the message "encounter".
both-sides = { $party } against { $encounter }
titled = { $title }: { $sides }
# $hero is a class, and $skill is what its points are called.
worn-member = { $hero } ({ $health } health, { $points } { $skill })
# $health and $hit are ranges such as 20-30.
encounter = { $count } Borg with { $health } health, hitting for { $hit }
# The three levels of difficulty.
cadet = Cadet
captain = Captain
classic = Classic
# The assignment is the programming exercise that the game comes from.
cadet-difficulty = Good play wins easily, and the assignment's script half the time.
captain-difficulty = Only good play wins this one.
classic-difficulty = Ten classic Borg cannot be beaten in practice.
