### Português do Brasil: notice-line.

full-rules = Ver regras
dismiss = Fechar
problem-kept = Guardado em Desafios > Biblioteca > { $set }.
closed = Fechado: { $game }.
problem-replaced = Substituído. O antigo: { $game }.
deleted = Excluído: { $game }.
pruned = Variante excluída. O jogo como estava ficou em Arquivo > Recém-fechados: { $game }.
game-replaced = O jogo anterior está em Arquivo > Recém-fechados: { $game }.
refused = Nada foi alterado: { $cause }.
sound-on = Som ligado.
sound-off = Som desligado.
job-failed = Uma tarefa em segundo plano ({ $name }) falhou: { $cause }. Seus jogos estão intactos.
unknown-fault = um erro desconhecido
