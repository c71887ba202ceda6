### Les listes.

and-last = { $others } et { $last }
one-line = ligne { $line }
several-lines = lignes { $lines }
lines-and-more = lignes { $first } et { $more ->
    [one] { $more } autre
   *[other] { $more } autres
}
no-lines = aucune ligne
