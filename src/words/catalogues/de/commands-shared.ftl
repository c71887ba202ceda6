### Gemeinsame Befehle.

new-game = Neues Spiel
new-game-tip = Das jetzige Spiel landet in Datei > Zuletzt geschlossen
restart = Neustart
restart-tip = Dieses Spiel neu beginnen. Es landet in Datei > Zuletzt geschlossen
undo = Zurück
undo-tip = Einen Schritt rückgängig machen
redo = Vor
redo-tip = Den zurückgenommenen Schritt wiederholen
step = Einen Zug machen
step-tip = Der Computer macht einen Zug. Zählt als Hilfe
play = Zu Ende spielen
play-tip = Der Computer spielt bis zum Ende oder hält an. Zählt als Hilfe
copy-result = Ergebnis teilen
copy-result-tip = Kopiert drei Zeilen für einen Chat, die keinen Zug verraten
hint = Tipp
hint-tip = Zeigt einen guten Zug. Zählt als Hilfe
copy = Text kopieren
tip-with-keys = { $tip } ({ $keys })
