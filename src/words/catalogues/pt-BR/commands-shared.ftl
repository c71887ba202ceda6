### Português do Brasil: commands-shared.

new-game = Novo jogo
new-game-tip = O jogo atual vai para Arquivo > Recém-fechados
restart = Reiniciar
restart-tip = Recomeça este jogo. Ele vai para Arquivo > Recém-fechados
undo = Desfazer
undo-tip = Volta um passo
redo = Refazer
redo-tip = Refaz o passo desfeito
step = Fazer um lance
step-tip = O computador faz um lance. Conta como ajuda
play = Jogar até o fim
play-tip = O computador joga até o fim, ou pausa. Conta como ajuda
copy-result = Copiar resultado
copy-result-tip = Copia três linhas para um chat, sem revelar nenhum lance
hint = Dica
hint-tip = Mostra um bom lance. Conta como ajuda
copy = Copiar texto
tip-with-keys = { $tip } ({ $keys })
