### Aufzählungen.

and-last = { $others } und { $last }
one-line = Zeile { $line }
several-lines = Zeilen { $lines }
lines-and-more = Zeilen { $first } und { $more } weitere
no-lines = keine Zeilen
