### Português do Brasil: autosave.

part-drawing = o desenho do editor
part-coop = a lista do galinheiro
part-match = a disputa de Seja o ladrão
part-battle = a batalha
part-puzzle = o desafio
part-board = o tabuleiro { $number }
part-closed-list = a lista de Recém-fechados
part-closed-game = um jogo fechado ({ $description })
lost = O salvamento automático perdeu { $what }: { $cause }.
unwritable = O salvamento automático não consegue gravar em { $folder }: { $fault }. Você pode seguir jogando e usar Arquivo > Salvar.
waiting = O salvamento automático aguarda, para não sobrescrever { $path }. Use Arquivo > Salvar.
second-window = Há outro Parlour aberto, então esta é a janela { $number }. Ela tem salvamento automático próprio, e seus jogos serão oferecidos ao reabrir.
damaged-and-set-aside = Não foi possível ler { $name }: { $cause }. Foi guardado como { $aside }.
damaged = Não foi possível ler { $name }: { $cause }. Ele fica onde está.
games-found = Arquivo > Recém-fechados tem { $games ->
    [0] { $games } jogos que apareceram
    [one] { $games } jogo que apareceu
   *[other] { $games } jogos que apareceram
} na pasta de dados, talvez de outro computador ou de um backup.
lost-by-other-window = Outra janela deixou seu salvamento automático. { $loss }
folder-in-use = outras { $copies } cópias do Parlour a estão usando
cost-games-and-records = Os jogos começam do zero, e faltam alguns registros.
cost-games = Os jogos começam do zero.
cost-records = Faltam alguns registros.
cost-some-games = Seus outros jogos e registros estão a salvo.
cost-nothing = Outra cópia foi lida no lugar.
works-again = O salvamento automático voltou. Os jogos dele estão em Arquivo > Recém-fechados.
failed = O salvamento automático falhou. Use Arquivo > Salvar.
records-unwritable = não é possível gravar em { $folder }: { $fault }
