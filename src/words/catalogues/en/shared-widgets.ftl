### The controls that several tabs share: the Computer menu, number fields, result cards and stars.

speed = Speed
computer-menu = Computer
computer-menu-tip = Let the computer play
# A verb.
pause = Pause
# The subject of this and the next is the computer.
best-play = Plays well
plain-play = Plays simply
# For screen readers: a command, and why it cannot be given.
disabled-name = { $label }: { $reason }
# For screen readers: the minus button, the field and the plus button of the number called $name.
stepper-less = { $name }: less
stepper-value = { $name }: value
stepper-more = { $name }: more
# $what names a field, such as "the seed". $typed is in quotes.
number-refused = { $what } must be a whole number within its limits, not { $typed }
# A verb, beside a progress bar.
stop-work = Stop
helped-mark = With help
helped-mark-tip = Advice was shown, or some moves came from the computer or a file. Restart gives a clean try
result-card = The result
close-result = Close the result
# Said of a game that was already over when its file was opened.
opened-over = Opened after its end. Restart to set a best.
help-control = Counts as help
stars-earned = { $earned } of { $all } stars
stars-earned-helped = { $earned } of { $all } stars, with help
# For screen readers. $before is the count of stars, and $star says what the missed one is for.
star-missed = { $before }. Missed: { $star }
