### Spanish for en/peg-status.ftl.

chains-tip = Cadena: saltos seguidos de una misma ficha. El par es el mínimo de cadenas para ganar, y el récord, el mínimo conocido
chains-against-par = Llevas { $so_far }. { $par }
chains = Cadenas: { $so_far }
diagonal-jumps = Saltos diagonales.
losing-move = La jugada { $number }, { $jump }, perdió la partida.
worsening-move = { $pegs ->
    [one] La jugada { $number }, { $jump }, perdió el mejor final conocido, de { $pegs } ficha.
   *[other] La jugada { $number }, { $jump }, perdió el mejor final conocido, de { $pegs } fichas.
}
doubtful-move = No se conoce victoria tras la jugada { $number }, { $jump }.
game-won = { $chains ->
    [one] Fin. { $result }, en { $chains } cadena.
   *[other] Fin. { $result }, en { $chains } cadenas.
}
game-won-with-help = { $chains ->
    [one] Fin. { $result }, en { $chains } cadena, con ayuda.
   *[other] Fin. { $result }, en { $chains } cadenas, con ayuda.
}
game-lost = Fin. { $result }.
game-lost-with-help = Fin. { $result }, con ayuda.
outlook-proven = { $pegs ->
    [one] Desde aquí, el mínimo es de { $pegs } ficha.
   *[other] Desde aquí, el mínimo es de { $pegs } fichas.
}
outlook-found = { $pegs ->
    [one] Desde aquí puedes bajar a { $pegs } ficha.
   *[other] Desde aquí puedes bajar a { $pegs } fichas.
}
reachable-short = { $pegs ->
    [one] Llega a { $pegs } ficha
   *[other] Llega a { $pegs } fichas
}
reachable = { $pegs ->
    [one] Esta partida puede acabar con { $pegs } ficha, el mínimo que permite su inicio.
   *[other] Esta partida puede acabar con { $pegs } fichas, el mínimo que permite su inicio.
}
unreachable-short = { $pegs ->
    [one] No llega a { $pegs } ficha
   *[other] No llega a { $pegs } fichas
}
unreachable = { $pegs ->
    [one] Esta partida ya no puede acabar con { $pegs } ficha.
   *[other] Esta partida ya no puede acabar con { $pegs } fichas.
}
winnable-short = Ganable
winnable = Esta partida se puede ganar.
goal-lost-short = Meta inalcanzable
goal-lost = Ya no se puede llegar a la meta.
lost-short = Ya no es ganable
lost = Esta partida ya no se puede ganar.
thinking = La máquina busca una victoria.
unknown-short = No se sabe
unknown = No se sabe si se puede ganar.
