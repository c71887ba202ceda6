### Lists within sentences.

and-last = { $others } and { $last }
one-line = line { $line }
several-lines = lines { $lines }
lines-and-more = lines { $first } and { $more } more
no-lines = no lines
