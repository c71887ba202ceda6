### Spanish for en/autosave.ftl.

part-drawing = el dibujo del editor
part-coop = la lista del corral
part-match = el duelo de Ser ladrón
part-battle = la batalla
part-puzzle = el reto
part-board = el tablero { $number }
part-closed-list = la lista de Partidas cerradas
part-closed-game = una partida cerrada ({ $description })
lost = El autoguardado perdió { $what }: { $cause }.
unwritable = El autoguardado no puede escribir en { $folder }: { $fault }. Puedes seguir jugando y usar Archivo > Guardar.
waiting = El autoguardado espera para no sobrescribir { $path }. Conserva tus partidas con Archivo > Guardar.
second-window = Ya hay otro Parlour abierto, así que esta es la ventana { $number }. Tiene su propio autoguardado, y sus partidas se ofrecerán en el próximo inicio.
damaged-and-set-aside = No se pudo leer { $name }: { $cause }. Se conserva como { $aside }.
damaged = No se pudo leer { $name }: { $cause }. Se queda donde está.
games-found = { $games ->
    [one] En Archivo > Partidas cerradas hay { $games } partida hallada en la carpeta de datos, quizá de otro equipo o de una copia de seguridad.
   *[other] En Archivo > Partidas cerradas hay { $games } partidas halladas en la carpeta de datos, quizá de otro equipo o de una copia de seguridad.
}
lost-by-other-window = Otra ventana dejó su autoguardado. { $loss }
folder-in-use = la están usando otras { $copies } copias de Parlour
cost-games-and-records = Las partidas empiezan de cero y faltan algunas marcas.
cost-games = Las partidas empiezan de cero.
cost-records = Faltan algunas marcas.
cost-some-games = Tus otras partidas y tus marcas están a salvo.
cost-nothing = Se leyó otra copia en su lugar.
works-again = El autoguardado vuelve a funcionar. Las partidas que tenía están en Archivo > Partidas cerradas.
failed = El autoguardado falló. Conserva tus partidas con Archivo > Guardar.
records-unwritable = no se puede escribir en { $folder }: { $fault }
