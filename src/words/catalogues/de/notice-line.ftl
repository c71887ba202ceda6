### Die Zeile unter den Menüs.

full-rules = Alle Regeln
dismiss = Schließen
problem-kept = Abgelegt unter Rätsel > Bibliothek > { $set }.
closed = Geschlossen: { $game }.
problem-replaced = Ersetzt. Bisher: { $game }.
deleted = Gelöscht: { $game }.
pruned = Variante gelöscht. Der alte Stand liegt unter Datei > Zuletzt geschlossen: { $game }.
game-replaced = Das vorige Spiel liegt unter Datei > Zuletzt geschlossen: { $game }.
refused = Nichts geändert: { $cause }.
sound-on = Ton ist an.
sound-off = Ton ist aus.
job-failed = Ein Hintergrundvorgang ({ $name }) schlug fehl: { $cause }. Deine Spiele sind unversehrt.
unknown-fault = ein unbekannter Fehler
