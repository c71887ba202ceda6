### Português do Brasil: own-problems.

problem-menu = Menu de { $problem }
set-heading = { $set }: { $problems ->
    [0] { $problems } problemas
    [one] { $problems } problema
   *[other] { $problems } problemas
}
set-copied = Coleção copiada como texto.
problem-copied = Problema copiado como texto.
empty-set = Seus problemas ficam aqui, em coleções. Crie um, use Jogo > Pôr na coleção em qualquer tabuleiro ou desafio, ou abra a coleção enviada por um amigo.
compose = Criar um problema
set-menu = Coleção
print-set = Imprimir…
export-set = Gravar em arquivo…
export-set-tip = Um arquivo de texto, que adiciona a coleção para quem o abrir
copy = Copiar para enviar
rename-set = Renomear…
delete-set = Excluir a coleção
delete-set-tip = Ela vai para Arquivo > Recém-fechados
edit-board = Editar tabuleiro
edit-details = Nome, autor, texto e coleção…
duplicate = Duplicar
move-first = Mover para o início
move-earlier = Mover para antes
move-later = Mover para depois
move-last = Mover para o fim
delete-problem = Excluir
