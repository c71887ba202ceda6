### Português do Brasil: commands-battle.

new = Nova batalha
new-tip = Veja a demonstração ou a batalha automática, ou comande uma. A atual vai para Arquivo > Recém-fechados
copy-tip = Copia o relato
round = Jogar o resto da rodada
round-tip = O computador joga pelos heróis que ainda não agiram. Conta como ajuda
finish = Terminar por mim
finish-tip = O computador faz os ataques que faltam. Conta como ajuda se uma escolha ainda puder mudar as estrelas
review = Revisar a batalha
review-tip = Abre a Análise, com as piores escolhas, quem fez o quê e como caíram os dados
copy-for-forum = Copiar para fórum
copy-for-forum-tip = Copia o resultado e o relato, prontos para colar em uma postagem
missions = Missões
missions-tip = Batalhas curtas, cada uma com uma ideia, e uma nova batalha por dia
expedition = Expedição…
expedition-tip = Sete lutas curtas, em que as feridas persistem
map = Mapa
map-tip = Alterna entre o mapa da expedição e a luta atual
save-as-mission = Salvar como missão…
save-as-mission-tip = Grava em arquivo uma batalha que você criou com dados abertos, sem seus lances, para um amigo jogar
rename = Renomear os heróis…
rename-tip = Dê aos heróis os nomes que quiser
