### Spanish for en/lesson-page.ftl.

odd-count = { $pegs ->
    [one] En los { $number } hay { $pegs } ficha: impar
   *[other] En los { $number } hay { $pegs } fichas: impar
}
even-count = { $pegs ->
    [one] En los { $number } hay { $pegs } ficha: par
   *[other] En los { $number } hay { $pegs } fichas: par
}
odd-one-question = Antes de mover, haz clic en un hueco con el número donde debe acabar la última ficha.
odd-one-found = Sí, ese difiere de los otros dos.
odd-one-missed = Hay otro número igual. Busca el que difiere.
package-reached = Paquete { $number } de { $packages }.
package-card = El paquete
task-done = ¡Hecho!
packages-done = Paquetes hechos. Falta un salto: acaba en la casilla clara.
shading-done = Lo sombreado está listo y aún puedes ganar. Sigue.
on-track = Bien. Sigue.
help-warning = Solo cuenta un intento sin ayuda.
show-me-tip = Mira cómo se hace. Solo cuenta un intento sin ayuda
done-with-help = Así se hace. Ahora hazlo tú.
try-alone = Inténtalo tú
package-heading = Los saltos
replay-package = Repetir
replay-package-spoken = Verlo de nuevo
package-spoken = Los saltos son { $jumps }
next-lesson = Otra lección
go-to-training = Entrenar
helped-headline = Hecho, con ayuda
lesson-headline = ¡Lección hecha!
course-headline = ¡Curso completo!
after-course = Ahora entrena: retos cortos a tu nivel, todo el tiempo que quieras.
course-bar = El curso
