### Cümle içindeki listeler.

and-last = { $others } ve { $last }
one-line = satır { $line }
several-lines = satır { $lines }
lines-and-more = satır { $first } ve { $more } satır daha
no-lines = satır yok
