### Spanish for en/notice-line.ftl.

full-rules = Ver reglas
dismiss = Cerrar
problem-kept = Guardado en Retos > Biblioteca > { $set }.
closed = Se cerró: { $game }.
problem-replaced = Reemplazado. El anterior: { $game }.
deleted = Se eliminó: { $game }.
pruned = Variante eliminada. La partida anterior está en Archivo > Partidas cerradas: { $game }.
game-replaced = La partida anterior está en Archivo > Partidas cerradas: { $game }.
refused = No se cambió nada: { $cause }.
sound-on = Sonido activado.
sound-off = Sonido desactivado.
job-failed = Falló una tarea en segundo plano ({ $name }): { $cause }. Tus partidas están a salvo.
unknown-fault = un error desconocido
