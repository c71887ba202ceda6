### Spanish for en/terminal.ftl.

holes = { $count ->
    [one] { $count } hueco
   *[other] { $count } huecos
}
