### Fragen beim Schließen und Beenden.

adopted-title = Spiele aus anderem Fenster
open-adopted = Hier öffnen
leave-adopted = Nicht jetzt
adopted-text = Ein anderes Parlour-Fenster wurde mit { $games ->
    [one] { $games } offenen Spiel
   *[other] { $games } offenen Spielen
} geschlossen. Was du jetzt nicht öffnest, liegt unter Datei > Zuletzt geschlossen.
discard-title = Älteste Spiele verwerfen?
keep = Behalten
discard-text = Datei > Zuletzt geschlossen enthält { $games ->
    [one] { $games } Spiel
   *[other] { $games } Spiele
} ohne eigene Datei. Die ältesten sind:
discard = Diese { $games } verwerfen
quit-title = Ohne Autosicherung beenden?
quit-text = Wenn du jetzt beendest, geht alles verloren, was in keiner Datei steht.
stay = Erst speichern
quit-anyway = Doch beenden
