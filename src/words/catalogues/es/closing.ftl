### Spanish for en/closing.ftl.

adopted-title = Partidas de otra ventana
open-adopted = Abrirlas aquí
leave-adopted = Ahora no
adopted-text = { $games ->
    [one] Se cerró otra ventana de Parlour con { $games } partida abierta. Lo que no abras ahora queda en Archivo > Partidas cerradas.
   *[other] Se cerró otra ventana de Parlour con { $games } partidas abiertas. Lo que no abras ahora queda en Archivo > Partidas cerradas.
}
discard-title = ¿Descartar las más antiguas?
keep = Conservarlas
discard-text = { $games ->
    [one] En Archivo > Partidas cerradas hay { $games } partida sin archivo. Estas son las más antiguas:
   *[other] En Archivo > Partidas cerradas hay { $games } partidas sin archivo. Estas son las más antiguas:
}
discard = Descartar estas { $games }
quit-title = ¿Salir sin autoguardado?
quit-text = Si sales ahora, perderás lo que no hayas guardado en un archivo.
stay = Volver y guardar
quit-anyway = Salir aun así
