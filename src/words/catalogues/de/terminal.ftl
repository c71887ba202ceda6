### Anzahlen im Terminal.

holes = { $count ->
    [one] { $count } Loch
   *[other] { $count } Löcher
}
