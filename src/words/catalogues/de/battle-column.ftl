### Die Spalte neben dem Kampf.

log-page = Log
review-page = Bilanz
column-name = Der Kampfverlauf
analysis-tip = Zeigt die Siegchance, ihren Verlauf und eine Bilanz deiner Züge
analysis-tip-open-dice = Zeigt eine Bilanz deiner Züge
later-rolls = Nächste Würfe
later-rolls-tip = Zeigt die Würfel der kommenden Runden
copy-log = Log kopieren
round-under-way = Runde { $round }: { $left } Borg
round-won = Sieg in Runde { $round }
round-lost = Verloren in Runde { $round }
mission-title = Mission { $number }: { $name }
level = Stufe { $level }.
hit-range = Jeder Borg trifft mit { $range }.
reward = Belohnung: { $reward }.
par = Für den letzten Stern: Sieg in { $rounds ->
    [one] { $rounds } Runde
   *[other] { $rounds } Runden
} (Par).
setup-tip = { $setup }. Die Würfel stammen aus Seed { $seed }.
expedition-rules = Wunden bleiben. „Zurück“ reicht bis zum Rundenbeginn.
open-dice-rules = Offene Würfel: Jede rote Marke zeigt, wen dieser Borg trifft.
stars-possible = Drei Sterne sind noch möglich.
stars-lost = Drei Sterne sind verpasst. Versuch „Zurück“.
stars-unknown = Drei Sterne sind vielleicht noch drin.
rounds-row = Runde
present-round = jetzt
rolls-in-round = Runde { $round }: { $figures }
hero-row = Würfe von { $hero }, { $rounds }
hit-in-round = Runde { $round }: { $victim } { $damage }
borg-row = Treffer von { $borg }; { $rounds }
dead-borg-row = Treffer von { $borg }
kind-and-number = { $kind } { $number }
grid-tip = Angriff und Spezialaktion jedes Helden und das Ziel jedes Borg. Ein roter Schlag wäre tödlich. Stirbt ein Held, wählen die Borg neu
