### The lessons of the course. Each message is named after the English name of its lesson, and then its part:
### "text" opens the lesson, "task" says what to do, "wrong" answers a wrong move, and "learned" sums the lesson up.

the-jump-text = A peg jumps over its neighbour into the empty hole just beyond, and the neighbour is taken off. Jumps go along rows and columns, never diagonally. Click a peg and then the hole for it to land in, or drag it there.
the-jump-task = Leave one peg, on the pale tile.
the-jump-wrong = The last peg can no longer end on the tile.
the-jump-learned = That is the only rule. All the rest is planning.

the-chain-text = A peg that has just landed may jump again, and again. Such a run is a chain, and counts as one move. The peg stays in your hand while it can go on, so just click each landing in turn.
the-chain-task = Take all the other pegs in one chain, and end on the tile.
the-chain-wrong = That cannot be finished in one chain.
the-chain-learned = However long it is, a chain counts as one move.

stranded-pegs-text = A peg with no neighbour can neither jump nor be taken. Before each jump, ask whether the pegs that it leaves can still meet. Here one peg must first make room, so that the peg at the top can jump in.
stranded-pegs-task = Leave one peg, anywhere.
stranded-pegs-wrong = The pegs are now too far apart to meet.
stranded-pegs-learned = Keep your pegs close enough to meet.

corners-text = Nothing can jump over a peg in a corner, so it has to jump out by itself, and for that it needs a neighbour. Free each corner before you use its neighbour up. See too that the place where it lands does not block the others.
corners-task = Leave one peg, anywhere.
corners-wrong = Now the pegs can no longer all meet. Try the corners in another order.
corners-learned = A corner peg must jump out while it still has a neighbour.

six-directions-text = On the triangle a peg jumps along its row or along either slant, so it has up to six ways to go. The three tips are corners. Start by asking how the peg at the top will get out.
six-directions-task = Leave one peg, anywhere.
six-directions-wrong = The pegs can no longer all meet.
six-directions-learned = On the triangle, look along the slants too.

the-triangle-s-last-half-text = This is a real game of the triangle, with six jumps already made. Two of its tips still have a peg, so get those out while they have neighbours.
the-triangle-s-last-half-task = Leave one peg, anywhere.
the-triangle-s-last-half-wrong = This can no longer end with a single peg.
the-triangle-s-last-half-learned = You can finish a game of the triangle.

three-jumps-earlier-text = Here is the same game, three jumps earlier. Steer for the position that you have just won, or find another way.
three-jumps-earlier-task = Leave one peg, anywhere.
three-jumps-earlier-wrong = This can no longer end with a single peg.
three-jumps-earlier-learned = A long game gets easier once you know an ending to steer for.

the-whole-triangle-text = This is a full game: fourteen pegs and one empty hole. Bring the corner pegs in early, and keep the rest together. If a jump loses you will be told at once, so try things.
the-whole-triangle-task = Leave one peg, anywhere.
the-whole-triangle-wrong = This can no longer end with a single peg.
the-whole-triangle-learned = You have won a whole game. Random play wins it once in about 150 tries.

the-3-purge-text = Good players clear a big board in packages: short runs of jumps that remove a block and change nothing else. The smallest clears three in a row, with the help of one outside peg, the catalyst.
the-3-purge-task = Clear the shaded row, and bring the catalyst home to its tile.
the-3-purge-wrong = The catalyst must jump first, over the end of the row.
the-3-purge-learned = Three pegs are gone, and nothing else has changed.

the-catalyst-text = The catalyst jumps over one end of the block and later comes back, so it needs a hole to land in. See why only one end will do here: it has a peg on one side and a gap on the other.
the-catalyst-task = Clear the shaded block, and leave the three pegs on their tiles.
the-catalyst-wrong = Find the end of the block that has a peg on one side and a gap on the other.
the-catalyst-learned = A row of three needs a peg and a gap across one of its ends.

the-6-purge-text = This package clears two rows of three, which is just the shape of an arm of the board. Watch the loop, and then make the same six jumps.
the-6-purge-task = Clear the shaded block, and end on the tile.
the-6-purge-wrong = The block can no longer be cleared with a peg left on the tile.
the-6-purge-learned = That clears a whole arm of the board.

the-l-purge-text = The last package clears an L of six pegs. The catalyst jumps first, waits, and jumps back last.
the-l-purge-task = Clear the shaded block, and end on the tile.
the-l-purge-wrong = Keep every jump but the catalyst's inside the shaded L. The catalyst jumps first and last.
the-l-purge-learned = You now know all three packages.

two-packages-text = A peg of one package can be the catalyst of another, so their order matters. A green square marks each catalyst in turn: first for a 3-purge, and then for a 6-purge from the side.
two-packages-task = Clear each shaded block in turn, and leave the rest as it was.
two-packages-wrong = The shaded block can no longer be cleared on its own.
two-packages-learned = Clear a block only when the others no longer need its pegs.

the-central-game-text = The famous game is just the packages that you know, and one last jump. Look only at the shaded block and its catalyst, and notice how they work their way round the board.
the-central-game-task = Clear each shaded block in turn, and end in the middle.
the-central-game-wrong = The shaded block can no longer be cleared on its own.
the-central-game-learned = That was the famous game, from 32 pegs to one.

only-the-shading-text = This is the same game, with no loop to watch and no green square. For each shaded block, find its catalyst first.
only-the-shading-task = Clear each shaded block in turn, and end in the middle.
only-the-shading-wrong = The shaded block can no longer be cleared on its own.
only-the-shading-learned = You can find each catalyst by yourself.

the-rule-of-three-text = Every jump touches a 1, a 2 and a 3, so the pegs on each number switch between odd and even together. One number differs from the other two, and always will. The last peg must stand on it.
the-rule-of-three-task = Leave one peg, to see that the rule holds.
the-rule-of-three-wrong = This can no longer end with a single peg.
the-rule-of-three-learned = The last peg stands on the number that you picked, as it had to.

half-the-shading-text = Now the shading stops after the second arm. The top arm and the L are left for you to see.
half-the-shading-task = Clear the shaded blocks, and then end in the middle.
half-the-shading-wrong = That move went wrong. Clear a shaded block on its own, and after the shading keep your pegs together.
half-the-shading-learned = You saw the last packages by yourself.

shorter-solutions-text = Once you can win, try to win in fewer chains. Spend the first jumps on setting pegs out with gaps between them, and let one peg sweep them up. The record for the central game is 18 chains.
shorter-solutions-task = End on the tile, in four chains.
shorter-solutions-wrong = That can no longer be done in four chains.
shorter-solutions-learned = Setting up one long sweep saves chains.

just-the-opening-text = Only the two 3-purges are shaded. After them come three arms in turn, and then the L.
just-the-opening-task = Clear the shaded blocks, and then end in the middle.
just-the-opening-wrong = That move went wrong. Clear a shaded block on its own, and after the shading keep your pegs together.
just-the-opening-learned = Only two 3-purges were shown to you.

on-your-own-text = Here is the central game again, with no shading. Remember the order: two rows of three beside the middle, three arms in turn, and then the L with the last arm. Any other way will do as well.
on-your-own-task = Leave one peg. The middle is best.
on-your-own-wrong = This can no longer end with a single peg.
on-your-own-learned = You have won the English board with no help at all.
