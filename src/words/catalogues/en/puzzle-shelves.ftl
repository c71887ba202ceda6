### The Puzzles page: its sections, the shelves and their tiles, and the bar above a puzzle.

lesson-place = Lesson { $number } of { $count }
# $shelf is a name such as "Classics", and $tag says what sets the puzzle apart, such as "easy".
tagged-puzzle-place = { $shelf } { $number } of { $count }: { $tag }
puzzle-place = { $shelf } { $number } of { $count }
set-and-author = { $set }: by { $author }
course-section = Course { $done }/{ $lessons }
continue-puzzle = Continue { $puzzle }
today-section = Today
# A verb: do training puzzles.
train-section = Train
library-section = Library
progress-section = Progress
# The way back to the table on which the boards lie.
back-to-table = Table
daily-place = Daily puzzle
next-puzzle-tip = The next on this shelf
previous-puzzle-tip = The one before on this shelf
back-to-shelves = All puzzles
clock-tip = The time that this try has taken

about-course = From your first jump to a win on the English board, in short lessons.
about-classics = The traditional pictures, and every start of two classic boards.
about-patterns = Symmetric puzzles, from the easiest to the hardest.
about-odd-shapes = Boards of no regular shape, from tiny to hard.
sets-card = The sets
unsolved-filter = Unsolved only
set-all-solved = You have solved all of this set.
play-puzzle = Play { $puzzle }
set-spoken = { $set }, { $solved } of { $count } solved
numbered-title = { $number }. { $puzzle }
# A caption under a small picture. $par is a number of chains.
pegs-and-par = { $pegs ->
    [one] { $pegs } peg, par { $par }
   *[other] { $pegs } pegs, par { $par }
}
# $tag says what sets the puzzle apart, such as "Easy".
tag-and-par = { $tag }, par { $par }
# $record is the fewest chains that are known to do.
pegs-and-record = { $pegs ->
    [one] { $pegs } peg, record { $record }
   *[other] { $pegs } pegs, record { $record }
}

# The state of a lesson, as in "1. The jump, done".
lesson-done-spoken = done
half-played-tag = Half played
# Marks the puzzle to try next.
next-tag = Next
# $state is a puzzle's stars or its caption.
half-played-tile-spoken = { $title }, { $state }, half played
tile-spoken = { $title }, { $state }

daily-card = The day's puzzle
calendar-card = The streak and the calendar
daily-solved = Solved.
daily-solved-late = Solved late.
about-dailies = Everyone gets the same one, and they grow harder from Monday to Sunday.
daily-difficulty = Difficulty { $difficulty } of 7.

# The name of a symmetric puzzle.
pattern-name = Pattern { $number }
# A puzzle on the English board, with the hole that starts empty and the hole of the last peg.
english-name = English { $start } to { $finish }
triangle-name = Triangle { $start } to { $finish }
