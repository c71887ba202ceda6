### The page of a lesson, and the card at its end. What each lesson teaches is in lessons.ftl.

# Each hole is marked 1, 2 or 3. "The 2s" are the holes that are marked 2.
odd-count = { $pegs ->
    [one] The { $number }s hold { $pegs } peg: odd
   *[other] The { $number }s hold { $pegs } pegs: odd
}
even-count = { $pegs ->
    [one] The { $number }s hold { $pegs } peg: even
   *[other] The { $number }s hold { $pegs } pegs: even
}
odd-one-question = Before you move, click a hole with the number on which the last peg must stand.
odd-one-found = Yes, that differs from the other two.
odd-one-missed = Another number is the same. Look for the one that differs.

package-reached = Package { $number } of { $packages }.
package-card = The package
task-done = Done!
packages-done = The packages are done. One jump to go: end on the tile.
shading-done = The shading is done, and this can still be won. Go on.
on-track = Good. Go on.
help-warning = Only a try without help counts.
show-me-tip = Watch how it is done. Only a try without help counts
done-with-help = That is how it goes. Now do it by yourself.
try-alone = Try it yourself

# The jumps that clear a package. There is very little room.
package-heading = The way
# There is very little room.
replay-package = Again
replay-package-spoken = Watch it again
package-spoken = The jumps are { $jumps }

next-lesson = Next lesson
# A verb: do training puzzles.
go-to-training = Train
helped-headline = Done, with help
lesson-headline = Lesson done!
course-headline = Course complete!
after-course = Now train: short puzzles that follow your level, for as long as you like.
course-bar = The course
