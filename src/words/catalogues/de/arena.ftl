### Das Kampffeld.

finish-note = Es bleiben nur Angriffe.
finish-is-safe = Es bleiben nur Angriffe. Deine Sterne stehen fest.
finish-is-help = Es bleiben nur Angriffe. Das zählt als Hilfe.
finish-card = Das Endspiel
pick-target = Borg anklicken
heal-button = Gruppe heilen
heal-tip = Oder drücke Enter
cost-too-high = Kostet { $cost } { $skill }, aber { $hero } hat { $points }
heal-cost = Kostet { $cost } { $skill }. Alle erhalten { $points ->
    [one] { $points } Talentpunkt
   *[other] { $points } Talentpunkte
}
attack-option = Angriff { $amount }
attack-cost = Kostet nichts
berserk-option = Raserei { $amount }
berserk-cost = Kostet { $cost } { $skill } und { $loss } LP
special-cost = Kostet { $cost } { $skill }
heal-needless = Heilung: keiner verletzt
heal-option = Heilung je { $amount }
blow-detail = Macht { $amount } Schaden, im Schnitt { $mean_amount }. { $target } verlöre im Schnitt { $mean_effect } LP.
heal-detail = Gibt jedem lebenden Helden { $amount } LP, bis zum Höchstwert. Die Gruppe erhielte im Schnitt insgesamt { $mean_effect }.
answer-detail = Am Rundenende trifft jeder lebende Borg mit { $hit }: zusammen etwa { $total }, falls nicht vorher weitere fallen.
borg-group = Die Borg
legend-health = Leben
legend-may-go = Vielleicht weg
legend-about-to-go = Gleich weg
legend-will-go = Geht weg
legend-lost = Eben verloren
spoken-choice = { $action }, Ziel hat { $health } LP
hero-ready = { $hero }, bereit
hero-done = { $hero }, fertig
hero-dead = Tot
done-mark = fertig
health-unit = LP
will-die = Stirbt
health-to-come-tip = Das Leben dieses Helden, wenn die Runde jetzt endet. Zeige auf einen Borg, um es nach diesem Schlag zu sehen
cannot-die = Überlebt diese Runde
death-chance-tip = Das Todesrisiko dieses Helden in dieser Runde, wenn die Borg gleich nach deinem gewählten Zug zurückschlagen
skill-tip = { $skill }: die Talentpunkte dieses Helden, mit denen { $special } bezahlt wird
will-keep = Behält { $left }
will-have = Hat dann { $left }
death-chance = { $chance } Todesrisiko
spoken-adapted = ignoriert { $hero }
spoken-shielded = geschützt
kill-chance = { $chance } Chance, diesen Borg zu töten
tag-blast-kills = KNALL TÖTET
tag-blast = KNALL { $loss }
tag-blocked = GEBLOCKT
tag-kill = TÖTET
tag-kills = TÖTET { $kills }
borg-dead = tot
caption-adapted = Immun: { $hero }
caption-shielded = Schild -{ $amount }
intent-kills = Tötet { $hero }: { $damage }
intent-hits = Trifft { $hero }: { $damage }
intent-turned = dann { $hero }
