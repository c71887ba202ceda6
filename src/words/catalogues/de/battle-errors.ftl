### Warum eine Aktion oder ein Kampf abgelehnt wird.

over = der Kampf ist vorbei
hero-absent = { $hero } ist in diesem Kampf nicht dabei
hero-dead = { $hero } ist tot
hero-done = { $hero } war in dieser Runde schon am Zug
no-points = { $special } braucht { $points } { $skill }, und { $hero } hat zu wenig
no-target = { $target } lebt nicht
replay-health = das Anfangsleben der Borg passt nicht zur Begegnung ({ $encounter })
replay-roll = unmöglicher Wurf: { $hero } würfelt für { $deed } { $range }
replay-surplus-roll = unmöglicher Wurf: für { $deed } wird nicht gewürfelt
replay-hits = unmöglicher Wurf: am Rundenende trifft jeder lebende Borg einen lebenden Helden mit { $range }
replay-other-dice = unmöglicher Wurf: die Würfel des Gefechts ergeben einen anderen
borg-count = die Zahl der Borg ist 1 bis { $most }, nicht { $count }
health-outside = das Leben der Borg muss zwischen 1 und { $most } liegen, { $range } geht nicht
damage-outside = der Schaden der Borg muss zwischen 1 und { $most } liegen, { $range } geht nicht
health-backwards = das Borg-Leben { $range } ist verkehrt: nenne die kleinere Zahl zuerst
damage-backwards = der Borg-Schaden { $range } ist verkehrt: nenne die kleinere Zahl zuerst
too-many-listed = offene Würfel und Lebenslisten erlauben höchstens { $most } Borg, nicht { $count }
too-many-with-kinds = ein Kampf mit Adaptern, Schilden oder Bomben erlaubt höchstens { $most } Borg, nicht { $count }
unknown-kind = { $text } ist keine Borg-Art: wähle drone, adapter, shield oder bomb
bad-entry = { $text } ist kein Borg: schreibe sein Leben oder Art und Leben, etwa bomb:26
empty-party = eine Gruppe braucht mindestens einen Helden
hero-twice = { $hero } ist doppelt in der Gruppe
hero-outside = { $hero } startet mit 1 bis { $health } LP und höchstens { $points } { $skill }
bad-range = { $text } ist keine Spanne: schreibe zwei ganze Zahlen wie 45-59 oder eine einzelne
