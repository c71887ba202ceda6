### Spanish for en/puzzle-tasks.ftl.

puzzle-card = El reto
task-card = La tarea
show-me = Mostrar
replaying = Mira las fichas.
outlook-unknown = No se sabe si aún se puede lograr.
leave-pattern = Ocupa todos los cuadros, y nada más.
leave-one-in-goal = Deja una ficha, en { $hole }.
leave-one-anywhere = Deja una ficha, donde sea.
leave-fewest = Deja el mínimo de fichas.
leave-pegs = { $pegs ->
    [one] Deja { $pegs } ficha.
   *[other] Deja { $pegs } fichas.
}
leave-at-most = { $pegs ->
    [one] Deja { $pegs } ficha o menos.
   *[other] Deja { $pegs } fichas o menos.
}
task-and-par = { $task } { $par }.
clear-instruction = Deja una ficha.
clear-to-hole-instruction = Deja una ficha en { $hole }.
key-instruction = Solo un salto permite aún acabar con una ficha. Hazlo.
par-instruction = { $chains ->
    [one] Deja una ficha, en { $chains } cadena.
   *[other] Deja una ficha, en { $chains } cadenas.
}
par-to-hole-instruction = { $chains ->
    [one] Deja una ficha en { $hole }, en { $chains } cadena.
   *[other] Deja una ficha en { $hole }, en { $chains } cadenas.
}
clear-task = Despeja el tablero
key-task = Halla el salto clave
par-task = Logra el par
level = Nivel { $number }
hint-middle = Mira en el centro
hint-top = Mira la mitad de arriba
hint-bottom = Mira la mitad de abajo
hint-left = Mira la mitad izquierda
hint-right = Mira la mitad derecha
hint-peg = Mueve la ficha de { $hole }
hint-jump = Pista: { $jump }
second-hint-offer = Esta pista es gratis. Otra muestra la ficha y cuenta como ayuda.
third-hint-offer = Otra pista muestra su salto.
one-stranded = La ficha de { $hole } ya no se puede comer.
some-stranded = Las fichas de { $holes } ya no se pueden comer.
many-stranded = Las fichas con aro ya no se pueden comer.
no-peg-for-goal = Ya ninguna ficha puede llegar a { $hole }.
level-refused = el nivel va de { $lowest } a { $highest }, no puede ser { $number }
size-refused = el tamaño de un reto generado va de { $least } a { $most }, no puede ser { $size }
