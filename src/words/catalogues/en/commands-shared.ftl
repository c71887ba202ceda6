### The commands that several tabs share. Each has a label for menus and buttons, and a tooltip.

new-game = New game
new-game-tip = The present game goes to File > Recently closed
restart = Restart
restart-tip = Start this game again. It goes to File > Recently closed
undo = Undo
undo-tip = Go back one step
redo = Redo
redo-tip = Play the undone step again
step = Make one move
step-tip = The computer makes one move. It counts as help
play = Play to the end
play-tip = The computer plays on until the game is over, or pauses. It counts as help
copy-result = Copy result
copy-result-tip = Copy three lines for a chat, which give no move away
# A noun.
hint = Hint
hint-tip = Show a good move. It counts as help
copy = Copy as text
# A tooltip, and a shortcut such as Ctrl+Z.
tip-with-keys = { $tip } ({ $keys })
