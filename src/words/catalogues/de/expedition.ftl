### Ränge, Gefechte und Belohnungen.

score-without-deaths = { $rounds ->
    [one] { $rounds } Runde
   *[other] { $rounds } Runden
}, keine Toten
score = { $rounds ->
    [one] { $rounds } Runde
   *[other] { $rounds } Runden
}, { $deaths ->
    [one] { $deaths } Toter
   *[other] { $deaths } Tote
}
played-by-hand = Selbst gespielt
played-with-advice = Selbst gespielt, mit Tipps
played-by-script = Vom Skript gespielt
played-by-advisor = Vom Berater gespielt
played-in-part = Teils vom Computer gespielt
rank = Rang { $rank }
fight-patrol = Die Patrouille
fight-quick-learners = Die Gelehrigen
fight-shield-wall = Der Schildwall
fight-minefield = Das Minenfeld
fight-fortress = Die Festung
fight-ambush = Der Hinterhalt
fight-powder-store = Das Pulverlager
fight-hive = Das Nest
hint-patrol = Tipp: Wähle die Patrouille.
hint-quick-learners = Tipp: Wähle die Gelehrigen.
hint-shield-wall = Tipp: Wähle den Schildwall.
hint-minefield = Tipp: Wähle das Minenfeld.
hint-fortress = Tipp: Wähle die Festung.
hint-ambush = Tipp: Wähle den Hinterhalt.
hint-powder-store = Tipp: Wähle das Pulverlager.
hint-hive = Tipp: Wähle das Nest.
rest = Rast
focus = Fokus
edge = Vorteil
revive = Belebung
rest-effect = Jeder lebende Held erhält { $health } LP.
focus-effect = Jeder lebende Held erhält { $points ->
    [one] { $points } Talentpunkt
   *[other] { $points } Talentpunkte
}.
edge-effect = { $hero } würfelt im Angriff dauerhaft 1 mehr.
revive-effect = Jeder Held, ob tot oder lebend, hat dann mindestens { $health } LP.
score-finished = geschafft mit { $heroes ->
    [one] { $heroes } Helden
   *[other] { $heroes } Helden
} und { $health } LP
score-unfinished = { $won } von { $fights } Gefechten gewonnen
no-such-rank = der Rang einer Expedition ist 1, 2 oder 3, nicht { $number }
malformed-route = eine Expedition hat sechs Etappen mit je zwei Gefechten und dann ein letztes
already-chosen = das nächste Gefecht ist schon gewählt
not-chosen = das nächste Gefecht ist noch nicht gewählt
not-on-offer = dieses Gefecht steht nicht zur Wahl
not-won = das Gefecht ist nicht gewonnen
at-the-end = auf das letzte Gefecht folgt keines mehr
