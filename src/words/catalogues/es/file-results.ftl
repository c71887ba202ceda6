### Spanish for en/file-results.ftl.

import-nothing = Ese archivo no trae nada nuevo.
import-settings = Ajustes importados. El archivo no trae más novedades.
import-records = Importado. Nuevo o mejor: { $gains }.
import-records-and-settings = Importado, con los ajustes. Nuevo o mejor: { $gains }.
take-back-failed = No se puede recuperar esa partida: { $fault }.
progress-unchanged = { $failure } Tu progreso sigue igual.
paste-unreadable = No se puede leer el texto pegado: { $fault }.
example-halfway = Inglés, a medias
example-solved = Triángulo, resuelto (usa Rehacer)
example-table = Una mesa de cinco tableros
example-battle = Una batalla a medias
example-coop = Las pruebas del corral
