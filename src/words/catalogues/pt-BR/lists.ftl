### Português do Brasil: lists.

and-last = { $others } e { $last }
one-line = linha { $line }
several-lines = linhas { $lines }
lines-and-more = linhas { $first } e mais { $more }
no-lines = nenhuma linha
