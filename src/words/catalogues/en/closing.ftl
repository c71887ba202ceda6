### The questions about Recently closed, and about quitting.

adopted-title = Games from another window
open-adopted = Open them here
leave-adopted = Not now
adopted-text = { $games ->
    [one] Another Parlour window was closed with { $games } game open. File > Recently closed has whatever you do not open now.
   *[other] Another Parlour window was closed with { $games } games open. File > Recently closed has whatever you do not open now.
}
discard-title = Discard the oldest games?
keep = Keep them
discard-text = { $games ->
    [one] File > Recently closed has { $games } game that is in no file. These are the oldest:
   *[other] File > Recently closed has { $games } games that are in no file. These are the oldest:
}
# $games is a number.
discard = Discard these { $games }
quit-title = Quit without the autosave?
quit-text = If you quit now, whatever you have not saved in a file is lost.
stay = Go back and save
quit-anyway = Quit anyway
