### The line under the menus, and the warnings below it.

full-rules = Full rules
dismiss = Dismiss
problem-kept = Kept in Puzzles > Library > { $set }.
closed = Closed: { $game }.
problem-replaced = Replaced. The old one: { $game }.
deleted = Deleted: { $game }.
pruned = Side line deleted. The game as it was is in File > Recently closed: { $game }.
game-replaced = The game before is in File > Recently closed: { $game }.
refused = Nothing was changed: { $cause }.
sound-on = Sound is on.
sound-off = Sound is off.
# $name is the job's name in the code, which stays in English.
job-failed = A background job ({ $name }) failed: { $cause }. Your games are unharmed.
# It stands as the cause of a failure.
unknown-fault = an unknown fault
