### Spanish for en/lists.ftl.

and-last = { $others } y { $last }
one-line = línea { $line }
several-lines = líneas { $lines }
lines-and-more = líneas { $first } y { $more } más
no-lines = ninguna línea
