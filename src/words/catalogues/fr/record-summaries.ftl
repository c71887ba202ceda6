### Vos records.

own-and-helped = { $own } ; avec aide, { $helped }
only-helped = { $helped }, avec aide
no-peg-best = pas encore fini
no-battle-best = pas encore gagné
no-expedition-best = aucun
impossible-peg-best = le record sous { $key } n’a aucun pion ou aucune rafle
impossible-battle-best = le record de { $name } n’a aucun tour
impossible-expedition-best = la meilleure expédition de rang { $rank } est impossible
lessons = { $count ->
    [one] { $count } leçon
   *[other] { $count } leçons
}
days = { $count ->
    [one] { $count } jour
   *[other] { $count } jours
}
bests = { $count ->
    [one] { $count } record
   *[other] { $count } records
}
training-puzzles = { $count ->
    [one] { $count } défi
   *[other] { $count } défis
} d’entraînement
mistakes = { $count ->
    [one] { $count } erreur
   *[other] { $count } erreurs
}
