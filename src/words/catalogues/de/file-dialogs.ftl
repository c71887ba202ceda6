### Öffnen, Speichern und Exportieren.

open-title = Spiel öffnen
save-title = Spiel speichern
export-title = Exportieren
import-title = Fortschritt importieren
nothing-opened = Nichts geöffnet.
nothing-saved = Nichts gespeichert.
nothing-exported = Nichts exportiert.
nothing-imported = Nichts importiert.
what-to-save-title = Was willst du speichern?
save-table = Ganzer Tisch
save-one-board = Nur dieses Brett: { $board }
what-to-save-text = Der Tisch hat { $boards ->
    [one] { $boards } Brett
   *[other] { $boards } Bretter
}. „Speichern“ schreibt ab jetzt, was du hier wählst.
kind-saves = Parlour-Spielstände
kind-by-ending = { $ending }-Dateien
coop-file-name = Mein Stall
battle-file-name = Borg-Kampf
expedition-file-name = Meine Expedition
table-file-name = Mein Tisch
progress-file-name = Parlour-Fortschritt
parent-folder = Hoch
name-label = Name
name-field = Dateiname
name-hint = Name oder ganzer Pfad
save-here = Speichern
open-chosen = Öffnen
cannot-list = dieser Ordner ist nicht lesbar: { $cause }
changed-title = Die Datei wurde geändert
maybe-changed-title = Datei womöglich geändert
replace-title = Datei ersetzen?
changed-text = { $file } wurde seit Parlours letztem Zugriff geändert.
maybe-changed-text = { $file } wurde seit Parlours letztem Zugriff womöglich geändert.
exists-text = { $file } gibt es schon.
holds-no-game = Parlour kann sie nicht als Spiel öffnen.
holds-coop = Sie enthält eine Stall-Liste ({ $game }).
holds-expedition = Sie enthält eine Expedition ({ $game }).
holds-battle = Sie enthält einen Kampf ({ $game }).
holds-board = Sie enthält ein Solitärspiel ({ $game }).
holds-table = Sie enthält einen Solitärtisch ({ $game }).
holds-set = Sie enthält eine Aufgabensammlung ({ $game }).
replace-with-coop = „Ersetzen“ speichert dort eine Stall-Liste ({ $game }).
replace-with-expedition = „Ersetzen“ speichert dort eine Expedition ({ $game }).
replace-with-battle = „Ersetzen“ speichert dort einen Kampf ({ $game }).
replace-with-board = „Ersetzen“ speichert dort ein Solitärspiel ({ $game }).
replace-with-table = „Ersetzen“ speichert dort einen Solitärtisch ({ $game }).
replace-with-set = „Ersetzen“ speichert dort eine Aufgabensammlung ({ $game }).
save-as = Speichern als…
replace = Ersetzen
open-theirs = Datei öffnen
another-name = Anderer Name…
waiting = Warte auf den Dateidialog.
export-failed = Nichts exportiert: { $cause }.
no-browser = Kein Browser ließ sich starten. Öffne { $path } zum Drucken von Hand.
saved = { $file } gespeichert.
exported = { $file } exportiert.
booklet-written = Das Heft liegt in { $path }
other-ending-title = Ein anderes Bildformat
write-with-right-ending = { $file } schreiben
afresh-title = Neu anfangen?
afresh-text = Stufe, Lektionen, Tage, Missionen und Bestleistungen kommen in eine datierte Datei in { $folder }; Datei > Fortschritt importieren holt sie zurück. Eigene Aufgaben, offene Spiele und Einstellungen bleiben.
set-aside = Fortschritt ablegen
progress-set-aside = Dein alter Fortschritt liegt in { $path }.
table-full-title = Der Tisch ist voll
table-full-for-file = Der Tisch fasst { $most } Bretter. Um { $file } zu öffnen, kann { $board } nach Datei > Zuletzt geschlossen wandern.
table-full-for-board = Der Tisch fasst { $most } Bretter. Um dieses zu öffnen, kann { $board } nach Datei > Zuletzt geschlossen wandern.
replace-board = { $board } ersetzen
kept-file-changed = Dieses Spiel lag in { $file }, doch die Datei wurde geändert. Sie enthält jetzt: { $game }.
opened-in-editor = Die Stellung ist jetzt im Editor.
set-added = Neu in der Bibliothek: { $set }.
set-unchanged = { $set } enthält das alles schon und bleibt unverändert.
set-differs = Aufgaben mit anderem Autor, Text oder anderer Lösung als deine: { $differing }. Deine bleiben. Um diese zu übernehmen, lösche deine und öffne die Sammlung erneut.
set-extended = { $added ->
    [one] { $added } Aufgabe
   *[other] { $added } Aufgaben
} zu { $set } hinzugefügt. Schon vorhanden: { $kept }.
opened = Geöffnet: { $game }.
cannot-open-file = { $file } lässt sich nicht öffnen: { $cause }.
cannot-open-game = Das Spiel lässt sich nicht öffnen: { $cause }.
