### Spanish for en/peg-print-dialog.ftl.

title = Imprimir
working = Calculando las soluciones
game-subject = La partida abierta
set-subject = Una colección
set-choice = La colección
training-subject = Retos nuevos
count-label = Retos
count-in-error = el número de retos
level-label = Nivel
level-slider = El nivel
per-page-label = Por página
one-per-page = 1, para jugar con monedas
with-answers = Con las soluciones en páginas aparte
answer-withheld = Un reto diario lleva solución cuando lo resuelves o te rindes.
advice = El cuadernillo se abre en tu navegador, para imprimirlo o crear un PDF.
make = Crear cuadernillo
library-set = { $shelf }: { $set }
game-refused = no se puede imprimir esta partida: { $error }
training-title = Entrenamiento, nivel { $level }
