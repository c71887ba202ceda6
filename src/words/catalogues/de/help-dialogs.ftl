### Regeln, Tasten und Info.

rules-title = Regeln
keys-title = Tasten
everywhere = Überall
press-keys = Tab, Enter
press-effect = Bedienelement wählen und drücken
leave-key = Esc
leave-effect = Dialog schließen oder Element verlassen
computer-step = Computer: Einen Zug machen
computer-play = Computer: Zu Ende spielen
computer-step-all = Computer: Ein Zug auf allen Brettern
computer-play-all = Computer: Alle Bretter bis zum Ende
computer-round = Computer: Runde zu Ende spielen
about-title = Über Parlour
version = Version { $version }
origins = Die drei Spiele haben klassische Programmieraufgaben zur Vorlage. Baba Jagas Hühnerstall lehrt, Eingaben zu prüfen und abwechselnd zu ziehen. Helden gegen die Borg lehrt Klassen, anhand dreier Heldenarten mit gemeinsamen Grundregeln. Solitär lehrt, mehrere Bretter zugleich zu verwalten und zu speichern. Jeder Reiter öffnet mit dem Spiel der Vorlage, sodass du deine Fassung damit vergleichen kannst. Lektionen, Rätsel, Missionen und „Dieb spielen“ stammen von Parlour.
translations = Die Übersetzungen stammen von einem Sprachmodell; Muttersprachler haben sie nicht gelesen.
data-folder = Datenordner
data-folder-path = Deine offenen Spiele und dein Fortschritt liegen in { $folder }
no-data-folder = Es gibt keinen, daher bleibt nur, was du in Dateien speicherst.
copy-path = Ordnerpfad kopieren
notices = Lizenzen
notices-tip = Die Lizenzen der Schriften und Bibliotheken in Parlour
