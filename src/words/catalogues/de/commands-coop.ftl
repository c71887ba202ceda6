### Befehle im Stall.

new = Neue Liste
new-tip = Eine leere Liste beginnen. Diese landet in Datei > Zuletzt geschlossen
copy-tip = Das Protokoll kopieren
copy-all = Alle kopieren
copy-all-tip = Die Protokolle aller Spiele dieser Liste kopieren
export = Export…
export-tip = Die Protokolle aller Spiele dieser Liste in eine Textdatei schreiben
show-chances = Chancen zeigen
show-chances-tip = Zeigt für jedes Huhn, wie wahrscheinlich es gut ist und wie deine Siegchance steht, wenn du es berührst. Zählt als Hilfe
next-game = Nächstes Spiel
next-game-tip = Noch einmal, und der andere beginnt
run-tests = Alle sechs Tests starten
run-tests-tip = Die sechs Tests der Vorlage spielen und jedes Ergebnis mit dem erwarteten vergleichen
