### Português do Brasil: coop-tab.

scene-name = O galinheiro
story-name = A história
raid-page = Veja um roubo
duel-page = Seja o ladrão
raid-guide = Escolha três galinhas boas e clique em Roubar. Quem rouba duas vence; três bicadas matam.
duel-guide = Na sua vez, toque numa galinha. Roube duas boas para vencer; três bicadas matam.
letter-keys = a até g
enter-key = Enter
letters-in-raid = Indicar as galinhas boas
letters-in-duel = Tocar numa galinha
chicken-stolen-by-you = Galinha { $chicken }, roubada por você
chicken-stolen = Galinha { $chicken }, roubada pelo { $name }
chicken-pecked-you = Galinha { $chicken }, bicou você
chicken-pecked = Galinha { $chicken }, bicou o { $name }
chicken-good = Galinha { $chicken }, boa
chicken-unknown = Galinha { $chicken }, no escuro
plaque-spoken = { $name }: { $loot ->
    [0] { $loot } galinhas
    [one] { $loot } galinha
   *[other] { $loot } galinhas
}, { $pecks ->
    [0] { $pecks } bicadas
    [one] { $pecks } bicada
   *[other] { $pecks } bicadas
}
plaque-place = Ladrão { $thief }: { $chicken }
plaque-loot = Saque
plaque-pecks = Bicadas
