### Português do Brasil: file-results.

import-nothing = Não há nada de novo nesse arquivo.
import-settings = Configurações importadas. Não há mais nada de novo no arquivo.
import-records = Importado. Novo ou melhor: { $gains }.
import-records-and-settings = Importado. Novo ou melhor: { $gains }. As configurações também vieram.
take-back-failed = Não é possível reabrir esse jogo: { $fault }.
progress-unchanged = { $failure } Seu progresso não mudou.
paste-unreadable = Não é possível ler o texto colado: { $fault }.
example-halfway = Inglês, na metade
example-solved = Triângulo, resolvido (use Refazer)
example-table = Mesa de cinco tabuleiros
example-battle = Batalha em andamento
example-coop = Testes do exercício do galinheiro
