### Spanish for en/common.ftl.

cancel = Cancelar
close = Cerrar
thinking = Pensando…
