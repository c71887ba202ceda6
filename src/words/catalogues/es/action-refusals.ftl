### Spanish for en/action-refusals.ftl.

jump = no se puede jugar { $jump }: { $cause }
too-many-lines = { $limit }, así que elimina una variante o empieza otra partida
too-many-comments = { $limit }, así que quita otro
past-undoing = en una expedición, Deshacer solo llega al inicio de la ronda
coop-list-full = { $games ->
    [one] la lista del corral está llena, con { $games } partida; Archivo > Nueva partida empieza otra
   *[other] la lista del corral está llena, con { $games } partidas; Archivo > Nueva partida empieza otra
}
too-large-to-edit = el editor admite tableros de hasta { $side } por { $side }
daily-is-open = la máquina solo muestra un reto diario cuando lo resuelves o te rindes
not-set-aside = tu progreso cambió mientras se archivaba, así que no se borró nada
problem-is-kept = { $set } ya tiene este problema con este nombre
set-exists = ya hay una colección llamada { $set }
too-many-boards = { $boards ->
    [one] la mesa admite como máximo { $boards } tablero
   *[other] la mesa admite como máximo { $boards } tableros
}
too-many-holes = los tableros sumarían { $holes } huecos, y el límite es { $limit }
no-boards = la mesa necesita al menos un tablero
problem-too-large = un problema puede tener hasta { $side } columnas y { $side } filas
problem-without-jump = un problema necesita un primer salto
problem-without-name = un problema necesita un nombre
problem-text-too-long = el enunciado admite { $limit } caracteres, y este tiene { $length }
problem-solution-illegal = la solución no se puede jugar desde el inicio del problema
