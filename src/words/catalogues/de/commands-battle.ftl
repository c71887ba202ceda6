### Befehle im Kampf.

new = Neuer Kampf
new-tip = Vorführung oder Automatikkampf ansehen oder selbst befehlen. Der jetzige Kampf landet in Datei > Zuletzt geschlossen
copy-tip = Das Log kopieren
round = Runde zu Ende spielen
round-tip = Der Computer zieht für alle Helden, die noch dran sind. Zählt als Hilfe
finish = Für mich beenden
finish-tip = Der Computer spielt die restlichen Angriffe. Zählt als Hilfe, wenn sich die Sterne noch ändern könnten
review = Kampf auswerten
review-tip = Öffnet die Analyse: die teuersten Züge, wer was getan hat und wie die Würfel fielen
copy-for-forum = Fürs Forum kopieren
copy-for-forum-tip = Ergebnis und Log fertig für einen Beitrag kopieren
missions = Missionen
missions-tip = Kurze Kämpfe, die je eine Idee lehren, und jeden Tag ein neuer Kampf
expedition = Expedition…
expedition-tip = Sieben kurze Gefechte, in denen Wunden bleiben
map = Karte
map-tip = Zwischen Karte und laufendem Gefecht wechseln
save-as-mission = Als Mission speichern…
save-as-mission-tip = Deinen Entwurf mit offenen Würfeln ohne deine Züge speichern, damit Freunde ihn spielen können
rename = Helden umbenennen…
rename-tip = Gib den Helden eigene Namen
