### Tipps im Kampf.

best-play-wins = Bestes Spiel siegt in { $rounds ->
    [one] { $rounds } Runde
   *[other] { $rounds } Runden
}, { $deaths ->
    [0] ohne Tote.
    [one] mit { $deaths } Toten.
   *[other] mit { $deaths } Toten.
}
best-found-wins = Das beste gefundene Spiel siegt in { $rounds ->
    [one] { $rounds } Runde
   *[other] { $rounds } Runden
}, { $deaths ->
    [0] ohne Tote.
    [one] { $deaths } Toter.
   *[other] { $deaths } Tote.
} Vielleicht geht es besser.
no-win = Der Kampf ist nicht zu gewinnen.
no-win-found = Kein Sieg gefunden, aber vielleicht gibt es einen.
reason-sure-win = Danach siegen die anderen in dieser Runde, egal wie die Würfel fallen.
reason-heals = Das bringt insgesamt etwa { $health } LP und jedem Helden einen Talentpunkt.
reason-kills-last = Das tötet { $target } sicher und gewinnt den Kampf.
reason-kills = Das tötet { $target } sicher, bevor er wieder zuschlägt.
reason-may-kill = Das tötet { $target } mit einer Chance von { $chance }.
reason-wastes-nothing = Von { $damage } Schaden verpufft nichts, denn { $target } hat { $health }.
reason-weakest = { $target } ist mit { $health } LP am schwächsten und fällt am ehesten.
reason-wears-down = Das schwächt { $target } mit seinen { $health } LP und überlässt Schwächere den anderen.
effect-saves = So überlebt { $hero }.
effect-kills-several = Mit der Explosion tötet das { $kills } Borg.
effect-stops = So fällt er, bevor er { $victim } mit { $damage } trifft.
luck = { $rolled }, bei einem Schnitt von { $average } ({ $gap })
close-hint = Tipp schließen
hint-title = Dein Tipp
sure-win = Sicherer Sieg
play-best = Spielen
odds-note = Die Chancen sind geschätzt und setzen gutes Spiel voraus. Ein Tipp kennt die nächsten Würfe nie.
hint-spoken = Tipp: { $advice }
chance-to-win = { $chance } auf Sieg
play-choice = Option { $rank } spielen
should-attack = { $hero } sollte { $target } angreifen.
should-berserk = Der Kämpfer sollte Raserei gegen { $target } nutzen.
should-lightning = Der Magier sollte Blitz auf { $target } wirken.
should-heal = Die Heilerin sollte die Gruppe heilen.
could-attack = { $hero } könnte { $target } angreifen.
could-berserk = Der Kämpfer könnte Raserei gegen { $target } nutzen.
could-lightning = Der Magier könnte Blitz auf { $target } wirken.
could-heal = Die Heilerin könnte die Gruppe heilen.
