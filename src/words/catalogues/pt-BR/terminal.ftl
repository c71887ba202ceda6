### Português do Brasil: terminal.

holes = { $count ->
    [0] { $count } casas
    [one] { $count } casa
   *[other] { $count } casas
}
