### Spanish for en/file-dialogs.ftl.

open-title = Abrir una partida
save-title = Guardar la partida
export-title = Exportar
import-title = Importar progreso
nothing-opened = No se abrió nada.
nothing-saved = No se guardó nada.
nothing-exported = No se exportó nada.
nothing-imported = No se importó nada.
what-to-save-title = ¿Qué quieres guardar?
save-table = Toda la mesa
save-one-board = Solo este tablero: { $board }
what-to-save-text = { $boards ->
    [one] La mesa tiene { $boards } tablero. Desde ahora, Guardar escribirá lo que elijas aquí.
   *[other] La mesa tiene { $boards } tableros. Desde ahora, Guardar escribirá lo que elijas aquí.
}
kind-saves = Partidas de Parlour
kind-by-ending = Archivos { $ending }
coop-file-name = Mi corral
battle-file-name = Mi batalla
expedition-file-name = Mi expedición
table-file-name = Mi mesa
progress-file-name = Progreso de Parlour
parent-folder = Subir
name-label = Nombre
name-field = Nombre del archivo
name-hint = un nombre o una ruta completa
save-here = Guardar aquí
open-chosen = Abrir este
cannot-list = no se puede leer esta carpeta: { $cause }
changed-title = El archivo cambió
maybe-changed-title = Quizá cambió el archivo
replace-title = ¿Reemplazar el archivo?
changed-text = { $file } cambió desde que Parlour lo leyó o escribió.
maybe-changed-text = Puede que { $file } haya cambiado desde que Parlour lo leyó o escribió.
exists-text = { $file } ya existe.
holds-no-game = Parlour no puede abrirlo como partida.
holds-coop = Contiene una lista de partidas del corral ({ $game }).
holds-expedition = Contiene una expedición ({ $game }).
holds-battle = Contiene una batalla ({ $game }).
holds-board = Contiene una partida de senku ({ $game }).
holds-table = Contiene una mesa de senku ({ $game }).
holds-set = Contiene una colección de problemas ({ $game }).
replace-with-coop = Reemplazar pone en su lugar una lista de partidas del corral ({ $game }).
replace-with-expedition = Reemplazar pone en su lugar una expedición ({ $game }).
replace-with-battle = Reemplazar pone en su lugar una batalla ({ $game }).
replace-with-board = Reemplazar pone en su lugar una partida de senku ({ $game }).
replace-with-table = Reemplazar pone en su lugar una mesa de senku ({ $game }).
replace-with-set = Reemplazar pone en su lugar una colección de problemas ({ $game }).
save-as = Guardar como…
replace = Reemplazar
open-theirs = Abrirlo
another-name = Otro nombre…
waiting = Esperando el diálogo de archivos.
export-failed = No se exportó nada: { $cause }.
no-browser = No se pudo iniciar un navegador. Abre { $path } en uno para imprimirlo.
saved = Se guardó { $file }.
exported = Se exportó { $file }.
booklet-written = El cuadernillo está en { $path }
other-ending-title = Otro tipo de imagen
write-with-right-ending = Guardar { $file }
afresh-title = ¿Empezar de cero?
afresh-text = Tu nivel, lecciones, días, misiones y marcas pasan a un archivo con fecha en { $folder }, y Archivo > Importar progreso los recupera. Tus problemas, partidas abiertas y ajustes se quedan.
set-aside = Archivar mi progreso
progress-set-aside = Tu progreso anterior está en { $path }.
table-full-title = La mesa está llena
table-full-for-file = En la mesa caben { $most } tableros. Para abrir { $file }, { $board } puede pasar a Archivo > Partidas cerradas.
table-full-for-board = En la mesa caben { $most } tableros. Para abrir este, { $board } puede pasar a Archivo > Partidas cerradas.
replace-board = Reemplazar { $board }
kept-file-changed = Esa partida estaba en { $file }, que cambió después. Ahora contiene: { $game }.
opened-in-editor = Esa posición ya está en el editor.
set-added = Se añadió a la biblioteca: { $set }.
set-unchanged = { $set } ya tiene todo eso y queda igual.
set-differs = Problemas con otro autor, texto o solución que los tuyos: { $differing }. Los tuyos se quedan. Para tomar estos, borra los tuyos y abre de nuevo la colección.
set-extended = { $added ->
    [one] Se añadió { $added } problema a { $set }, que ya tenía { $kept }.
   *[other] Se añadieron { $added } problemas a { $set }, que ya tenía { $kept }.
}
opened = Se abrió: { $game }.
cannot-open-file = No se puede abrir { $file }: { $cause }.
cannot-open-game = No se puede abrir la partida: { $cause }.
