### Português do Brasil: peg-print-dialog.

title = Imprimir
working = Calculando as respostas
game-subject = O jogo aberto
set-subject = Coleção
set-choice = A coleção
training-subject = Novos desafios de treino
count-label = Desafios
count-in-error = o número de desafios
level-label = Nível
level-slider = O nível
per-page-label = Por página
one-per-page = 1, para jogar com moedas
with-answers = Respostas no fim, em páginas separadas
answer-withheld = O desafio diário só traz resposta após você resolver ou desistir.
advice = O livreto abre no navegador, que o imprime ou gera um PDF.
make = Criar o livreto
library-set = { $shelf }: { $set }
game-refused = não é possível imprimir este jogo: { $error }
training-title = Treino, nível { $level }
