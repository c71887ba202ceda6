### Die Autosicherung und der Datenordner.

part-drawing = die Zeichnung im Editor
part-coop = die Stall-Liste
part-match = das Match in „Dieb spielen“
part-battle = den Kampf
part-puzzle = das Rätsel
part-board = Brett { $number }
part-closed-list = die Liste „Zuletzt geschlossen“
part-closed-game = ein geschlossenes Spiel ({ $description })
lost = Die Autosicherung hat { $what } verloren: { $cause }.
unwritable = Die Autosicherung kann nicht in { $folder } schreiben: { $fault }. Spiel ruhig weiter und sichere mit Datei > Speichern.
waiting = Die Autosicherung wartet, um { $path } nicht zu überschreiben. Sichere Spiele mit Datei > Speichern.
second-window = Parlour läuft schon, dies ist Fenster { $number }. Es hat eine eigene Autosicherung; seine Spiele werden beim nächsten Start angeboten.
damaged-and-set-aside = { $name } war nicht lesbar: { $cause }. Aufbewahrt als { $aside }.
damaged = { $name } war nicht lesbar: { $cause }. Die Datei bleibt, wo sie ist.
games-found = Datei > Zuletzt geschlossen enthält { $games ->
    [one] { $games } Spiel
   *[other] { $games } Spiele
} aus dem Datenordner, vielleicht von einem anderen Computer oder aus einem Backup.
lost-by-other-window = Ein anderes Fenster hat seine Autosicherung hinterlassen. { $loss }
folder-in-use = { $copies } andere Parlour-Instanzen nutzen ihn
cost-games-and-records = Die Spiele beginnen neu, und einige Ergebnisse fehlen.
cost-games = Die Spiele beginnen neu.
cost-records = Einige Ergebnisse fehlen.
cost-some-games = Deine übrigen Spiele und Ergebnisse sind sicher.
cost-nothing = Stattdessen wurde eine Kopie gelesen.
works-again = Die Autosicherung läuft wieder. Ihre Spiele liegen unter Datei > Zuletzt geschlossen.
failed = Die Autosicherung ist ausgefallen. Sichere Spiele mit Datei > Speichern.
records-unwritable = Schreiben in { $folder } nicht möglich: { $fault }
