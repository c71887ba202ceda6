### Português do Brasil: help-dialogs.

rules-title = Regras
keys-title = Teclas
everywhere = Geral
press-keys = Tab, Enter
press-effect = Alcançar e acionar um controle
leave-key = Esc
leave-effect = Fechar diálogo ou sair do controle
computer-step = Computador: fazer um lance
computer-play = Computador: jogar até o fim
computer-step-all = Computador: um lance em cada tabuleiro
computer-play-all = Computador: jogar todos até o fim
computer-round = Computador: jogar o resto da rodada
about-title = Sobre o Parlour
version = Versão { $version }
origins = Os três jogos vêm de exercícios clássicos de programação. O galinheiro de Baba Yaga ensina a validar a entrada e alternar turnos. Heróis contra os Borg ensina classes, com três tipos de herói que seguem as mesmas regras básicas. O resta um ensina a manter vários tabuleiros e salvá-los. A aba de cada jogo abre no jogo do próprio exercício, para você conferir a sua versão. As lições, os desafios, as missões e Seja o ladrão são criações do Parlour.
translations = As traduções foram feitas por um modelo de linguagem e não foram lidas por falantes nativos.
data-folder = Pasta de dados
data-folder-path = Seus jogos abertos e seu progresso ficam em { $folder }
no-data-folder = Não há, então só ficam os jogos que você salvar em arquivo.
copy-path = Copiar o caminho da pasta
notices = Avisos
notices-tip = As licenças das fontes e bibliotecas do Parlour
