### Spanish for en/chat-results.ftl.

first-try = primer intento
later-try = intento { $number }
heading-solved-late = Parlour: { $title } (resuelto tarde)
heading = Parlour: { $title }
pegs-left = { $pegs ->
    [one] Queda { $pegs } ficha
   *[other] Quedan { $pegs } fichas
}
chains-against-par = { $chains ->
    [one] { $chains } cadena, par { $par }
   *[other] { $chains } cadenas, par { $par }
}
chains-against-record = { $chains ->
    [one] { $chains } cadena, récord { $record }
   *[other] { $chains } cadenas, récord { $record }
}
time = Tiempo: { $time }
no-time = Sin cronometrar
heading-won-late = Parlour: { $title } (ganada tarde)
rounds-against-par = { $rounds ->
    [one] { $rounds } ronda, par { $par }
   *[other] { $rounds } rondas, par { $par }
}
perfect = Sin bajas. ¡Perfecto!
no-deaths = Sin bajas
deaths = { $deaths ->
    [one] { $deaths } baja
   *[other] { $deaths } bajas
}
helped = con ayuda
