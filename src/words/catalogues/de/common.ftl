### Gemeinsame Wörter.

cancel = Abbrechen
close = Schließen
thinking = Denke nach…
