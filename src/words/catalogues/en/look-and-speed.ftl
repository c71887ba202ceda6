### The names of the looks of a peg board, and of the speeds at which a game plays itself. Each has very little room.

look-wood = Wood and marbles
look-stone = Stone
look-flat = Flat
look-contrast = High contrast
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
speed-instant = Instant
