### Spanish for en/shared-widgets.ftl.

speed = Velocidad
computer-menu = Máquina
computer-menu-tip = Deja que juegue la máquina
pause = Pausar
best-play = Juega bien
plain-play = Juega simple
disabled-name = { $label }: { $reason }
stepper-less = { $name }: menos
stepper-value = { $name }: valor
stepper-more = { $name }: más
number-refused = { $what } debe ser un entero dentro de sus límites, no { $typed }
stop-work = Parar
helped-mark = Con ayuda
helped-mark-tip = Se mostró un consejo, o algunas jugadas vinieron de la máquina o de un archivo. Reiniciar da un intento limpio
result-card = El resultado
close-result = Cerrar el resultado
opened-over = Se abrió terminada. Reinicia para lograr tu marca.
help-control = Cuenta como ayuda
stars-earned = { $earned } de { $all } estrellas
stars-earned-helped = { $earned } de { $all } estrellas, con ayuda
star-missed = { $before }. Faltó: { $star }
