### Die Kapitel der Vorführung.

fighter-chapter = Der Kämpfer: Angriff, Raserei und verbrauchte Stärke
magician-chapter = Der Magier: Angriff, Blitz und verbrauchtes Mana
healer-chapter = Die Heilerin: Angriff, Heilung und verbrauchtes Geschick
refused = { $deed } geht nicht: { $cause }.
death-chapter = Nach dem Tod: keine Aktion, keine Heilung
exchanges-chapter = Ein Schlagabtausch mit einem Borg
