### Der Reiter Stall.

scene-name = Der Hühnerstall
story-name = Die Geschichte
raid-page = Raubzug ansehen
duel-page = Dieb spielen
raid-guide = Wähle drei gute Hühner und drücke „Los“. Wer zwei stiehlt, siegt; drei Hiebe töten.
duel-guide = Berührt abwechselnd ein Huhn. Stiehl zwei gute, um zu siegen; drei Hiebe töten dich.
letter-keys = a bis g
enter-key = Enter
letters-in-raid = Die guten Hühner nennen
letters-in-duel = Ein Huhn berühren
chicken-stolen-by-you = Huhn { $chicken }, von dir gestohlen
chicken-stolen = Huhn { $chicken }, gestohlen von { $name }
chicken-pecked-you = Huhn { $chicken }, hat dich gepickt
chicken-pecked = Huhn { $chicken }, hat { $name } gepickt
chicken-good = Huhn { $chicken }, gut
chicken-unknown = Huhn { $chicken }, im Dunkeln
plaque-spoken = { $name }: { $loot ->
    [one] { $loot } Huhn
   *[other] { $loot } Hühner
}, { $pecks ->
    [one] { $pecks } Hieb
   *[other] { $pecks } Hiebe
}
plaque-place = Dieb { $thief } bei { $chicken }
plaque-loot = Beute
plaque-pecks = Hiebe
