### Spanish for en/own-problems.ftl.

problem-menu = Menú de { $problem }
set-heading = { $problems ->
    [one] { $set }: { $problems } problema
   *[other] { $set }: { $problems } problemas
}
set-copied = Colección copiada como texto.
problem-copied = Problema copiado como texto.
empty-set = Aquí se guardan tus problemas, en colecciones. Crea uno, elige Juego > Añadir a colección en cualquier tablero o reto, o abre una colección que te hayan enviado.
compose = Crear un problema
set-menu = Colección
print-set = Imprimir…
export-set = Guardar en archivo…
export-set-tip = Un archivo de texto, que añade la colección al abrirlo
copy = Copiar para enviar
rename-set = Renombrar…
delete-set = Eliminar colección
delete-set-tip = Pasa a Archivo > Partidas cerradas
edit-board = Editar el tablero
edit-details = Nombre, autor, texto y colección…
duplicate = Duplicar
move-first = Mover al inicio
move-earlier = Mover antes
move-later = Mover después
move-last = Mover al final
delete-problem = Eliminar
