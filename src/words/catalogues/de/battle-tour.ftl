### Die Kapitel der Vorführung.

fighter-chapter = Der Kämpfer: Angriff, Raserei und das Ende der Stärke
magician-chapter = Der Magier: Angriff, Blitz und das Ende des Manas
healer-chapter = Die Heilerin: Angriff, Heilung und das Ende des Geschicks
refused = { $deed } geht nicht: { $cause }.
death-chapter = Nach dem Tod: Tote handeln nicht und heilen nicht
exchanges-chapter = Ein Schlagabtausch mit einem Borg
