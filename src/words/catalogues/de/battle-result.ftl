### Die Karte am Ende eines Kampfes.

fight-won = Gefecht { $fight } von { $fights } gewonnen
defeat = Niederlage
victory-with-help = Sieg, mit Hilfe
perfect = Perfekt!
three-stars = Drei Sterne!
flawless = Makelloser Sieg!
victory = Sieg
to-ending = Zum Ende
go-on = Weiter
rematch = Noch einmal
rematch-same-dice-tip = Diesen Kampf mit denselben Würfeln wiederholen
rematch-new-dice-tip = Diesen Kampf mit neuen Würfeln wiederholen. Spiel > Neustart behält die Würfel
next-mission = Nächste Mission
to-expedition = Auf zur Expedition
star-for-win = Ein Sieg
star-for-no-deaths = Keine Toten
reward = { $reward }: { $effect }
new-best = Neue Bestleistung: { $record }.
best = Bestleistung: { $record }.
unbeatable = Besser geht es nicht.
perfect-takes = Runden für Perfekt: { $rounds }.
star-for-par = Par: { $rounds ->
    [one] { $rounds } Runde
   *[other] { $rounds } Runden
}
