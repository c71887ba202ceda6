### Português do Brasil: file-dialogs.

open-title = Abrir um jogo
save-title = Salvar o jogo
export-title = Exportar
import-title = Importar progresso
nothing-opened = Nada foi aberto.
nothing-saved = Nada foi salvo.
nothing-exported = Nada foi exportado.
nothing-imported = Nada foi importado.
what-to-save-title = O que salvar?
save-table = A mesa inteira
save-one-board = Só este tabuleiro: { $board }
what-to-save-text = A mesa tem { $boards ->
    [0] { $boards } tabuleiros
    [one] { $boards } tabuleiro
   *[other] { $boards } tabuleiros
}. De agora em diante, Salvar grava o que você escolher aqui.
kind-saves = Jogos do Parlour
kind-by-ending = Arquivos { $ending }
coop-file-name = Meu galinheiro
battle-file-name = Minha batalha
expedition-file-name = Minha expedição
table-file-name = Minha mesa
progress-file-name = Progresso do Parlour
parent-folder = Subir
name-label = Nome
name-field = Nome do arquivo
name-hint = nome ou caminho completo
save-here = Salvar aqui
open-chosen = Abrir este
cannot-list = não é possível listar esta pasta: { $cause }
changed-title = O arquivo mudou
maybe-changed-title = O arquivo pode ter mudado
replace-title = Substituir o arquivo?
changed-text = { $file } mudou desde a última vez que o Parlour o leu ou gravou.
maybe-changed-text = { $file } pode ter mudado desde a última vez que o Parlour o leu ou gravou.
exists-text = { $file } já existe.
holds-no-game = O Parlour não consegue abri-lo como jogo.
holds-coop = Ele contém uma lista de jogos do galinheiro ({ $game }).
holds-expedition = Ele contém uma expedição ({ $game }).
holds-battle = Ele contém uma batalha ({ $game }).
holds-board = Ele contém um jogo de resta um ({ $game }).
holds-table = Ele contém uma mesa de resta um ({ $game }).
holds-set = Ele contém uma coleção de problemas ({ $game }).
replace-with-coop = Substituir põe no lugar uma lista de jogos do galinheiro ({ $game }).
replace-with-expedition = Substituir põe no lugar uma expedição ({ $game }).
replace-with-battle = Substituir põe no lugar uma batalha ({ $game }).
replace-with-board = Substituir põe no lugar um jogo de resta um ({ $game }).
replace-with-table = Substituir põe no lugar uma mesa de resta um ({ $game }).
replace-with-set = Substituir põe no lugar uma coleção de problemas ({ $game }).
save-as = Salvar como…
replace = Substituir
open-theirs = Abrir o arquivo
another-name = Outro nome…
waiting = Aguardando a janela de arquivos.
export-failed = Nada foi exportado: { $cause }.
no-browser = Nenhum navegador iniciou. Abra { $path } em um deles para imprimir.
saved = { $file } salvo.
exported = { $file } exportado.
booklet-written = O livreto está em { $path }
other-ending-title = Outro tipo de imagem
write-with-right-ending = Gravar { $file }
afresh-title = Começar do zero?
afresh-text = Seu nível, lições, dias, missões e marcas vão para um arquivo datado em { $folder }, e Arquivo > Importar progresso os traz de volta. Seus problemas, jogos abertos e configurações ficam.
set-aside = Arquivar meu progresso
progress-set-aside = Seu progresso antigo está em { $path }.
table-full-title = A mesa está cheia
table-full-for-file = Cabem { $most } tabuleiros na mesa. Para abrir { $file }, { $board } pode ir para Arquivo > Recém-fechados.
table-full-for-board = Cabem { $most } tabuleiros na mesa. Para abrir este, { $board } pode ir para Arquivo > Recém-fechados.
replace-board = Substituir { $board }
kept-file-changed = Esse jogo estava em { $file }, que mudou depois. Agora contém: { $game }.
opened-in-editor = Essa posição está agora no editor.
set-added = Nova coleção na biblioteca: { $set }.
set-unchanged = { $set } já tem tudo isso e fica como está.
set-differs = Problemas com autor, texto ou solução diferente dos seus: { $differing }. Os seus ficam. Para usar estes, exclua os seus e abra a coleção de novo.
set-extended = { $added ->
    [0] { $added } problemas adicionados
    [one] { $added } problema adicionado
   *[other] { $added } problemas adicionados
} a { $set }, que já tinha o restante ({ $kept }).
opened = Aberto: { $game }.
cannot-open-file = Não é possível abrir { $file }: { $cause }.
cannot-open-game = Não é possível abrir o jogo: { $cause }.
