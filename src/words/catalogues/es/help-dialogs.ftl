### Spanish for en/help-dialogs.ftl.

rules-title = Reglas
keys-title = Teclas
everywhere = En todas partes
press-keys = Tab, Enter
press-effect = Llegar a un control y activarlo
leave-key = Esc
leave-effect = Cerrar un diálogo o salir de un control
computer-step = Máquina: hacer una jugada
computer-play = Máquina: jugar hasta el final
computer-step-all = Máquina: una jugada en cada tablero
computer-play-all = Máquina: todos hasta el final
computer-round = Máquina: jugar el resto de la ronda
about-title = Acerca de Parlour
version = Versión { $version }
origins = Los tres juegos vienen de ejercicios clásicos de programación. El corral de Baba Yaga enseña a validar entradas y alternar turnos. Héroes contra los Borg enseña clases, con tres tipos de héroe que comparten sus reglas básicas. El senku enseña a manejar varios tableros a la vez y a guardarlos. Cada pestaña se abre con el juego del ejercicio, para que compares tu versión. Las lecciones, los retos, las misiones y Ser ladrón son propios de Parlour.
translations = Las traducciones las hizo un modelo de lenguaje y no las han revisado hablantes nativos.
data-folder = Carpeta de datos
data-folder-path = Tus partidas abiertas y tu progreso se guardan en { $folder }
no-data-folder = No hay, así que solo se conservan las partidas que guardes en archivos.
copy-path = Copiar la ruta
notices = Avisos
notices-tip = Las licencias de las fuentes y bibliotecas de Parlour
