### Português do Brasil: peg-move-list.

coach-working = O tutor ainda está calculando…
coach-heading = Soluções após cada salto
ways-to-win = { $ways ->
    [0] { $figure } soluções
    [one] { $figure } solução
   *[other] { $figure } soluções
}
jump-wins = vence
jump-loses = perde
jump-unknown = incerto
jump-name = { $jump }: { $verdict }
jump-name-with-cost = { $jump }: { $verdict }, { $cost }
jump-tip = { $name }. Clique para jogar
no-moves = Seus lances aparecerão aqui.
delete-line-tip = Excluir esta variante
promote-line-tip = Tornar linha principal
start-row = O início
more-row = Mais lances…
delete-line = Excluir a linha { $jump }
promote-line = Promover a linha { $jump }
losing-move-tip = Não se conhece vitória após { $jump }
losing-move = perdeu aqui
waste-tip = Isto custou { $chains ->
    [0] { $chains } séries
    [one] { $chains } série
   *[other] { $chains } séries
}. Clique para ver um caminho mais curto
likely-waste-tip = Isto parece ter custado { $chains ->
    [0] { $chains } séries
    [one] { $chains } série
   *[other] { $chains } séries
}. Clique para ver um caminho mais curto
main-line-row = principal { $chain }
side-line-row = ou { $chain }
line-ending = até { $pegs ->
    [0] { $pegs } pinos
    [one] { $pegs } pino
   *[other] { $pegs } pinos
}
line-ending-tip = Esta linha termina com { $pegs ->
    [0] { $pegs } pinos
    [one] { $pegs } pino
   *[other] { $pegs } pinos
}
