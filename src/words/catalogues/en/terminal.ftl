### Counts that only the terminal prints. It runs in English, so this file needs no translation.

holes = { $count ->
    [one] { $count } hole
   *[other] { $count } holes
}
