### Spanish for en/peg-move-list.ftl.

coach-working = El tutor sigue calculando…
coach-heading = Formas de ganar tras cada salto
ways-to-win = { $ways ->
    [one] { $figure } forma de ganar
   *[other] { $figure } formas de ganar
}
jump-wins = gana
jump-loses = pierde
jump-unknown = no se sabe
jump-name = { $jump }: { $verdict }
jump-name-with-cost = { $jump }: { $verdict }, { $cost }
jump-tip = { $name }. Haz clic para jugarlo
no-moves = Aquí aparecerán tus jugadas.
delete-line-tip = Eliminar esta variante
promote-line-tip = Hacerla línea principal
start-row = El inicio
more-row = Más jugadas…
delete-line = Eliminar la línea { $jump }
promote-line = Hacer principal la línea { $jump }
losing-move-tip = No se conoce victoria tras { $jump }
losing-move = pierde
waste-tip = { $chains ->
    [one] Costó { $chains } cadena. Haz clic para ver un camino más corto
   *[other] Costó { $chains } cadenas. Haz clic para ver un camino más corto
}
likely-waste-tip = { $chains ->
    [one] Parece que costó { $chains } cadena. Haz clic para ver un camino más corto
   *[other] Parece que costó { $chains } cadenas. Haz clic para ver un camino más corto
}
main-line-row = principal { $chain }
side-line-row = o { $chain }
line-ending = { $pegs ->
    [one] a { $pegs } ficha
   *[other] a { $pegs } fichas
}
line-ending-tip = { $pegs ->
    [one] Esta línea acaba con { $pegs } ficha
   *[other] Esta línea acaba con { $pegs } fichas
}
