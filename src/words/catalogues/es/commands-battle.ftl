### Spanish for en/commands-battle.ftl.

new = Nueva batalla
new-tip = Mira la demostración o la batalla automática, o dirige una. La actual pasa a Archivo > Partidas cerradas
copy-tip = Copia el diario
round = Jugar el resto de la ronda
round-tip = La máquina juega por cada héroe que aún no actuó. Cuenta como ayuda
finish = Termina por mí
finish-tip = La máquina hace los ataques que quedan. Cuenta como ayuda si una decisión aún podía cambiar las estrellas
review = Repasar la batalla
review-tip = Abre Análisis, para ver las peores decisiones, quién hizo qué y cómo salieron los dados
copy-for-forum = Copiar para un foro
copy-for-forum-tip = Copia el resultado y el diario, listos para pegar en un mensaje
missions = Misiones
missions-tip = Batallas cortas que enseñan una idea cada una, y una batalla nueva cada día
expedition = Expedición…
expedition-tip = Siete combates cortos en los que las heridas perduran
map = Mapa
map-tip = Alterna entre el mapa de la expedición y el combate actual
save-as-mission = Guardar como misión…
save-as-mission-tip = Guarda en un archivo, sin tus jugadas, una batalla que diseñaste con dados a la vista, para que la juegue alguien más
rename = Renombrar héroes…
rename-tip = Pon a los héroes los nombres que quieras
