### Português do Brasil: peg-remarks.

add-refused = Nada foi adicionado: { $cause }.
paste-refused = Nada foi jogado: { $error }.
copied-result = Resultado copiado.
copied-moves = Lances copiados.
copied-game = Jogo copiado como texto.
copied-problem = Problema copiado como texto.
copied-grid = Tabuleiro copiado como grade de texto.
copied-game-id = ID do jogo copiado.
export-refused = Nada foi exportado: { $limit }.
export-waiting = Calculando o par para a imagem…
strip-file-name = jogo { $title }
peg-in-hand = { $peg } na mão, para { $landings }
either-landing = { $others } ou { $last }
several-routes = mais de um caminho leva a { $hole }: vá de casa em casa
peg-is-stuck = o pino em { $hole } não tem salto
jump-refused = não é possível jogar { $jump }: { $error }
hole-out-of-reach = nenhum pino pode saltar para { $hole }
several-jumpers = { $pegs ->
    [0] { $pegs } pinos podem
    [one] { $pegs } pino pode
   *[other] { $pegs } pinos podem
} saltar para { $hole }: escolha um primeiro
peg-released = { $hole } solto
line-promoted = Esta agora é a linha principal.
no-way-back = Não se conhece vitória em nenhuma posição anterior.
typed-moves-refused = nada foi jogado: { $error }
best-game-damaged = Os lances guardados com esse resultado estão danificados.
