### Português do Brasil: mission-list.

title = Missões
missions-section = Todas as missões
daily-section = Batalhas diárias
about-daily = A batalha é a mesma para todos, e fica mais difícil de segunda a domingo.
about-missions = Batalhas curtas com os dados à vista. Vencer sem ajuda dá estrelas de ouro; no mínimo de rodadas, Perfeito.
presets-heading = Batalhas longas
expedition = Expedição
perfect = Perfeito
play-next = Jogar { $mission }
daily-par = O par é de { $rounds ->
    [0] { $rounds } rodadas
    [one] { $rounds } rodada
   *[other] { $rounds } rodadas
}, e nada o supera.
about-expedition = Sete lutas seguidas. Sua marca no grau { $rank }: { $best }.
best = Sua marca: { $record }.
not-won = Sem vitória.
all-won = A coletividade caiu! { $stars } de { $most } estrelas de ouro
