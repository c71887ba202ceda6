### Страница урока.

odd-count = На «{ $number }» { $pegs ->
    [one] { $pegs } фишка
    [few] { $pegs } фишки
    [many] { $pegs } фишек
   *[other] { $pegs } фишек
}: нечет
even-count = На «{ $number }» { $pegs ->
    [one] { $pegs } фишка
    [few] { $pegs } фишки
    [many] { $pegs } фишек
   *[other] { $pegs } фишек
}: чёт
odd-one-question = Прежде чем ходить, щёлкните лунку с цифрой, на которой останется последняя фишка.
odd-one-found = Да, она отличается от двух других.
odd-one-missed = У другой цифры то же. Ищите ту, что отличается.
package-reached = Связка { $number } из { $packages }.
package-card = Связка
task-done = Готово!
packages-done = Связки сыграны. Остался прыжок на светлое поле.
shading-done = Заливка кончилась, и победа возможна. Дальше.
on-track = Верно. Дальше.
help-warning = В зачёт — только без помощи.
show-me-tip = Посмотреть решение. В зачёт идёт только попытка без помощи
done-with-help = Вот так. Теперь повторите сами.
try-alone = Теперь сами
package-heading = Ходы
replay-package = Снова
replay-package-spoken = Посмотреть снова
package-spoken = Прыжки: { $jumps }
next-lesson = Новый урок
go-to-training = Тренинг
helped-headline = Готово, с помощью
lesson-headline = Урок пройден!
course-headline = Курс пройден!
after-course = Теперь тренинг: короткие задачи по вашему уровню, сколько захотите.
course-bar = Курс
