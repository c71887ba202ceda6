### Перечисления.

and-last = { $others } и { $last }
one-line = строка { $line }
several-lines = строки { $lines }
lines-and-more = строки { $first } и ещё { $more }
no-lines = нет строк
