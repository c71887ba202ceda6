### Nach dem Lesen einer Datei.

import-nothing = In dieser Datei ist nichts neu.
import-settings = Einstellungen importiert. Sonst ist in der Datei nichts neu.
import-records = Importiert. Neu oder besser: { $gains }.
import-records-and-settings = Importiert, samt Einstellungen. Neu oder besser: { $gains }.
take-back-failed = Das Spiel lässt sich nicht zurückholen: { $fault }.
progress-unchanged = { $failure } Dein Fortschritt ist unverändert.
paste-unreadable = Der eingefügte Text ist nicht lesbar: { $fault }.
example-halfway = Englisch, halb gespielt
example-solved = Dreieck, gelöst (mit „Vor“)
example-table = Ein Tisch mit fünf Brettern
example-battle = Ein laufender Kampf
example-coop = Die Stall-Tests der Vorlage
