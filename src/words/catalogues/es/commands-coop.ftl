### Spanish for en/commands-coop.ftl.

new = Nueva lista
new-tip = Empieza una lista vacía. Esta pasa a Archivo > Partidas cerradas
copy-tip = Copia el relato
copy-all = Copiar todo
copy-all-tip = Copia el relato de todas las partidas de esta lista
export = Exportar…
export-tip = Escribe en un archivo de texto el relato de todas las partidas de esta lista
show-chances = Ver porcentajes
show-chances-tip = Muestra la probabilidad de que cada gallina sea buena, y la de ganar si la tocas. Cuenta como ayuda
next-game = Otra partida
next-game-tip = Juega de nuevo; empieza el otro jugador
run-tests = Hacer las seis pruebas
run-tests-tip = Juega las seis pruebas del ejercicio y compara cada resultado con el esperado
