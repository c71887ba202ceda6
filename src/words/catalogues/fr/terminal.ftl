### Le terminal.

holes = { $count ->
    [one] { $count } trou
   *[other] { $count } trous
}
