### Bestleistungen.

own-and-helped = { $own }; mit Hilfe { $helped }
only-helped = { $helped }, mit Hilfe
no-peg-best = noch nicht beendet
no-battle-best = noch kein Sieg
no-expedition-best = noch keine
impossible-peg-best = die Bestleistung unter { $key } hat keine Steine oder keine Ketten
impossible-battle-best = die Bestleistung in { $name } hat keine Runden
impossible-expedition-best = die beste Expedition auf Rang { $rank } kann so nicht stattgefunden haben
lessons = { $count ->
    [one] { $count } Lektion
   *[other] { $count } Lektionen
}
days = { $count ->
    [one] { $count } Tag
   *[other] { $count } Tage
}
bests = { $count ->
    [one] { $count } Bestleistung
   *[other] { $count } Bestleistungen
}
training-puzzles = { $count } Trainingsrätsel
mistakes = { $count } Fehler
