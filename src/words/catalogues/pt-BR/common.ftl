### Português do Brasil: common.

cancel = Cancelar
close = Fechar
thinking = Pensando…
