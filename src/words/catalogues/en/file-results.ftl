### What is said after a file has been read, and the names in File > Examples.

import-nothing = Nothing in that file is new.
import-settings = Imported the settings. Nothing else in that file is new.
import-records = Imported. New or better: { $gains }.
import-records-and-settings = Imported. New or better: { $gains }. The settings came too.
take-back-failed = That game cannot be taken back: { $fault }.
# $failure is a whole sentence.
progress-unchanged = { $failure } Your progress is as it was.
paste-unreadable = Cannot read the pasted text: { $fault }.
example-halfway = English, halfway
example-solved = Triangle, solved (use Redo)
example-table = A table of five boards
example-battle = A battle in mid-fight
example-coop = The assignment's coop tests
