### Português do Brasil: commands-coop.

new = Nova lista
new-tip = Começa uma lista vazia. Esta vai para Arquivo > Recém-fechados
copy-tip = Copia o relato
copy-all = Copiar tudo
copy-all-tip = Copia o relato de todos os jogos desta lista
export = Exportar…
export-tip = Grava o relato de todos os jogos desta lista em um arquivo de texto
show-chances = Ver chances
show-chances-tip = Mostra a chance de cada galinha ser boa e a sua de vencer ao tocá-la. Conta como ajuda
next-game = Próximo jogo
next-game-tip = Joga de novo, com o outro jogador começando
run-tests = Rodar os seis testes
run-tests-tip = Joga os seis testes do exercício e compara cada resultado com o esperado
