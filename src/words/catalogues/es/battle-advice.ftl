### Spanish for en/battle-advice.ftl.

best-play-wins = El mejor juego gana en { $rounds ->
    [one] { $rounds } ronda,
   *[other] { $rounds } rondas,
} { $deaths ->
    [0] sin bajas.
    [one] con { $deaths } baja.
   *[other] con { $deaths } bajas.
}
best-found-wins = El mejor juego hallado gana en { $rounds ->
    [one] { $rounds } ronda,
   *[other] { $rounds } rondas,
} { $deaths ->
    [0] sin bajas, pero puede haber otro mejor.
    [one] con { $deaths } baja, pero puede haber otro mejor.
   *[other] con { $deaths } bajas, pero puede haber otro mejor.
}
no-win = La batalla no se puede ganar.
no-win-found = No se halló forma de ganar, pero puede haberla.
reason-sure-win = Después, los demás ganan en esta ronda, salga lo que salga.
reason-heals = Devuelve en total unos { $health } de vida y un punto a cada héroe.
reason-kills-last = Mata seguro a { $target } y gana la batalla.
reason-kills = Mata seguro a { $target } antes de que vuelva a golpear.
reason-may-kill = Tiene un { $chance } de matar a { $target }.
reason-wastes-nothing = Aprovecha sus { $damage } de daño contra { $target }, que tiene { $health }.
reason-weakest = { $target } es el más débil, con { $health } de vida, y caerá antes.
reason-wears-down = Desgasta a { $target }, con { $health } de vida, y deja a los más débiles para otros golpes.
effect-saves = Así se salva { $hero }.
effect-kills-several = Con la explosión, mata a { $kills } Borg.
effect-stops = Lo mata antes de que le quite { $damage } a { $victim }.
luck = { $rolled }, frente a una media de { $average } ({ $gap })
close-hint = Cerrar la pista
hint-title = Tu pista
sure-win = Victoria segura
play-best = Jugarla
odds-note = Son estimaciones y suponen buen juego después. Una pista nunca ve las próximas tiradas.
hint-spoken = Pista: { $advice }
chance-to-win = { $chance } de ganar
play-choice = Jugar la opción { $rank }
should-attack = { $hero }: conviene atacar a { $target }.
should-berserk = El Guerrero debería usar Furia contra { $target }.
should-lightning = El Mago debería lanzar un Rayo a { $target }.
should-heal = La Sanadora debería curar al grupo.
could-attack = { $hero }: podría atacar a { $target }.
could-berserk = El Guerrero podría usar Furia contra { $target }.
could-lightning = El Mago podría lanzar un Rayo a { $target }.
could-heal = La Sanadora podría curar al grupo.
