### Português do Brasil: shared-widgets.

speed = Velocidade
computer-menu = Computador
computer-menu-tip = Deixe o computador jogar
pause = Pausar
best-play = Joga bem
plain-play = Joga simples
disabled-name = { $label }: { $reason }
stepper-less = { $name }: menos
stepper-value = { $name }: valor
stepper-more = { $name }: mais
number-refused = { $what } deve ser um número inteiro dentro dos limites, não { $typed }
stop-work = Parar
helped-mark = Com ajuda
helped-mark-tip = Houve dicas, ou alguns lances vieram do computador ou de um arquivo. Reiniciar dá uma tentativa limpa
result-card = O resultado
close-result = Fechar o resultado
opened-over = Aberto já no fim. Reinicie para valer marca.
help-control = Conta como ajuda
stars-earned = { $earned } de { $all } estrelas
stars-earned-helped = { $earned } de { $all } estrelas, com ajuda
star-missed = { $before }. Faltou: { $star }
