### Die Wahl einer Mission.

title = Missionen
missions-section = Alle Missionen
daily-section = Tageskämpfe
about-daily = Alle bekommen denselben Kampf, und von Montag bis Sonntag wird es schwerer.
about-missions = Kurze Kämpfe mit offenen Würfeln. Siege ohne Hilfe für goldene Sterne und in den wenigsten Runden für „Perfekt“.
presets-heading = Längere Kämpfe
expedition = Expedition
perfect = Perfekt
play-next = Spielen: { $mission }
daily-par = Par: { $rounds ->
    [one] { $rounds } Runde
   *[other] { $rounds } Runden
}. Schneller geht es nicht.
about-expedition = Sieben Gefechte in Folge. Bestleistung auf Rang { $rank }: { $best }.
best = Bestleistung: { $record }.
not-won = Noch kein Sieg.
all-won = Das Kollektiv ist besiegt! { $stars } von { $most } goldenen Sternen
