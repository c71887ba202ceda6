### Spanish for en/peg-editor.ftl.

drawing-card = El dibujo
tools-card = Las herramientas
no-pegs = Pon fichas en el tablero.
board-name = Borrador
drawing-advice = Haz clic o arrastra en el tablero. Atrás crea un problema con solución.
goal-advice = Marca un hueco para la última ficha, o varios para una figura.
reverse-start-advice = Haz clic en el hueco de la última ficha.
reverse-stuck-advice = No hay saltos que revertir. Usa Vaciar para partir del final.
reverse-advice = Haz clic en una ficha con aro y luego en el hueco del que saltó.
heading = Editor de tableros
name-label = Nombre
name-field = El nombre del tablero
mirror-label = Espejo
mirror-off = No
mirror-across = Lateral
mirror-both = Doble
diagonal-jumps = Saltos diagonales
fill = Llenar
fill-tip = Pone una ficha en cada hueco
empty = Vaciar
empty-tip = Quita todas las fichas
invert = Invertir
invert-tip = Intercambia fichas y huecos vacíos
erase-all = Borrar
erase-all-tip = Quita todos los huecos, para dibujar otra forma
play = Jugar este tablero
add = Añadir a Mis problemas
add-refused-tip = Ya está ahí, o no tiene un primer salto
copy = Copiar
counts = { $pegs ->
    [one] { $pegs } ficha
   *[other] { $pegs } fichas
}, { $empty ->
    [one] { $empty } vacío
   *[other] { $empty } vacíos
}
peg-tool = Ficha
hole-tool = Hueco
erase-tool = Goma
goal-tool = Meta
reverse-tool = Atrás
name-hint = Mi tablero
fewer-columns = Menos columnas
more-columns = Más columnas
columns = { $count ->
    [one] { $count } columna
   *[other] { $count } columnas
}
fewer-rows = Menos filas
more-rows = Más filas
rows = { $count ->
    [one] { $count } fila
   *[other] { $count } filas
}
start-from = Partir de { $board }
too-large-tip = El editor admite tableros de hasta { $side } por { $side }
replace = Reemplazar { $problem }
