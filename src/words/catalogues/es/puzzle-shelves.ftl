### Spanish for en/puzzle-shelves.ftl.

lesson-place = Lección { $number } de { $count }
tagged-puzzle-place = { $shelf } { $number } de { $count }: { $tag }
puzzle-place = { $shelf } { $number } de { $count }
set-and-author = { $set }: de { $author }
course-section = Curso { $done }/{ $lessons }
continue-puzzle = Continuar { $puzzle }
today-section = Hoy
train-section = Entrenar
library-section = Biblioteca
progress-section = Progreso
back-to-table = Mesa
daily-place = Reto diario
next-puzzle-tip = El siguiente de este estante
previous-puzzle-tip = El anterior de este estante
back-to-shelves = Todos los retos
clock-tip = El tiempo que lleva este intento
about-course = Del primer salto a ganar en el tablero inglés, en lecciones cortas.
about-classics = Los dibujos tradicionales y todos los inicios de dos tableros clásicos.
about-patterns = Retos simétricos, del más fácil al más difícil.
about-odd-shapes = Tableros irregulares, de los mini a los difíciles.
sets-card = Las colecciones
unsolved-filter = Sin resolver
set-all-solved = Resolviste toda esta colección.
play-puzzle = Jugar { $puzzle }
set-spoken = { $set }, { $solved } de { $count } resueltos
numbered-title = { $number }. { $puzzle }
pegs-and-par = { $pegs ->
    [one] { $pegs } ficha, par { $par }
   *[other] { $pegs } fichas, par { $par }
}
tag-and-par = { $tag }, par { $par }
pegs-and-record = { $pegs ->
    [one] { $pegs } ficha, récord { $record }
   *[other] { $pegs } fichas, récord { $record }
}
lesson-done-spoken = hecha
half-played-tag = A medias
next-tag = Sigue
half-played-tile-spoken = { $title }, { $state }, a medias
tile-spoken = { $title }, { $state }
daily-card = El reto del día
calendar-card = La racha y el calendario
daily-solved = Resuelto.
daily-solved-late = Resuelto tarde.
about-dailies = Es el mismo para todos, y se complica de lunes a domingo.
daily-difficulty = Dificultad { $difficulty } de 7.
pattern-name = Figura { $number }
english-name = Inglés de { $start } a { $finish }
triangle-name = Triángulo de { $start } a { $finish }
