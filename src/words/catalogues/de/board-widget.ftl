### Das gezeichnete Brett.

board-with-cursor = { $board }, Cursor auf { $cell }
hole-name = { $board } { $cell }
zoom-in = { $board } vergrößern
zoom-out = { $board } verkleinern
zoom-tip = Auch das Mausrad zoomt, Ziehen verschiebt
no-hole = { $hole } kein Loch
held-in-goal = { $cell }, in der Hand, Ziel
held = { $cell }, in der Hand
goal = { $cell }, Ziel
