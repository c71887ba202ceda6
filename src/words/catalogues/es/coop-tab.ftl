### Spanish for en/coop-tab.ftl.

scene-name = El corral
story-name = El relato
raid-page = Ver un asalto
duel-page = Ser ladrón
raid-guide = Elige tres gallinas buenas y haz clic en Robar. Gana quien roba dos; tres picotazos matan.
duel-guide = Toca una gallina en tu turno. Roba dos buenas para ganar; tres picotazos te matan.
letter-keys = a–g
enter-key = Enter
letters-in-raid = Indicar las gallinas buenas
letters-in-duel = Tocar una gallina
chicken-stolen-by-you = Gallina { $chicken }, robada por ti
chicken-stolen = Gallina { $chicken }, robada por { $name }
chicken-pecked-you = Gallina { $chicken }, te picó
chicken-pecked = Gallina { $chicken }, picó a { $name }
chicken-good = Gallina { $chicken }, buena
chicken-unknown = Gallina { $chicken }, a oscuras
plaque-spoken = { $name }: { $loot ->
    [one] { $loot } gallina
   *[other] { $loot } gallinas
}, { $pecks ->
    [one] { $pecks } picotazo
   *[other] { $pecks } picotazos
}
plaque-place = Ladrón { $thief } en { $chicken }
plaque-loot = Botín
plaque-pecks = Daño
