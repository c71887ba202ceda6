### Spanish for en/commands-shared.ftl.

new-game = Nueva partida
new-game-tip = La partida actual pasa a Archivo > Partidas cerradas
restart = Reiniciar
restart-tip = Empieza de nuevo esta partida. La actual pasa a Archivo > Partidas cerradas
undo = Deshacer
undo-tip = Retrocede un paso
redo = Rehacer
redo-tip = Repite el paso deshecho
step = Hacer una jugada
step-tip = La máquina hace una jugada. Cuenta como ayuda
play = Jugar hasta el final
play-tip = La máquina juega hasta terminar la partida, o pausa. Cuenta como ayuda
copy-result = Copiar resultado
copy-result-tip = Copia tres líneas para un chat, sin revelar ninguna jugada
hint = Pista
hint-tip = Muestra una buena jugada. Cuenta como ayuda
copy = Copiar texto
tip-with-keys = { $tip } ({ $keys })
