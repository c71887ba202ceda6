### Português do Brasil: coop-duel.

name-you = Você
name-computer = Computador
name-first = Jogador 1
name-second = Jogador 2
you-stole = Você tocou em { $chicken } e a roubou.
other-stole = { $name } tocou em { $chicken } e a roubou.
you-were-pecked = Você tocou em { $chicken } e levou bicada.
other-was-pecked = { $name } tocou em { $chicken } e levou bicada.
clue-none = Nenhuma vizinha é boa.
clue-one = Uma vizinha é boa.
clue-both = As duas vizinhas são boas.
you-won-by-chickens = Você roubou duas galinhas e venceu.
other-won-by-chickens = { $winner } roubou duas galinhas e venceu.
computer-died = O computador morreu com três bicadas. Você venceu.
you-died = Você morreu com três bicadas. O computador venceu.
friend-died = { $loser } morreu com três bicadas. { $winner } venceu.
score-level = O placar está { $wins } a { $wins }
score-you-won = Você venceu por { $more } a { $fewer }
score-other-won = { $name } venceu por { $more } a { $fewer }
score-you-lead = Você lidera por { $more } a { $fewer }
score-other-leads = { $name } lidera por { $more } a { $fewer }
level-easy = Fácil
level-hard = Difícil
level-perfect = Perfeito
refused-over = este jogo acabou
refused-touched = a galinha { $chicken } já foi tocada
refused-turn = é a vez do computador
review-you = Você tinha opção melhor que tocar em { $chicken }.
review-other = { $name } tinha opção melhor que tocar em { $chicken }.
review-chances = Isso deu { $chance } de chance de vencer, e { $chicken } daria { $better_chance }.
sign-clue-top = { $beside ->
    [0] { $beside } boas
    [one] { $beside } boa
   *[other] { $beside } boas
}
sign-clue-bottom = ao lado
sign-win-chance = vence { $chance }
sign-good-chance = boa { $chance }
answer = As galinhas boas eram { $letters }.
opponent-tip = O computador só conhece as mesmas pistas que você. Trocar de adversário começa outra disputa.
you-took-match = Você ganhou a disputa!
other-took-match = { $name } ganhou a disputa!
turn-friend = Vez do { $name }: clique numa galinha ou tecle a letra
match-rule = Ganha quem vencer { $wins }. O início se alterna.
tally-cell = { $won } de { $played }
form-name = O adversário
tally-name = O placar
intro-heading = Há três galinhas boas escondidas
intro-rules = Na sua vez, toque numa galinha. Se for boa, você a rouba; se não, leva uma bicada. Roube duas para vencer; três bicadas matam.
intro-clues = Cada toque dá uma pista: quantas vizinhas dela são boas, contando as roubadas. Seu adversário também vê a pista.
review-flawless = Bem jogado: você aproveitou todas as pistas.
easy-tip = O Fácil toca em qualquer galinha.
hard-tip = O Difícil toca na galinha com mais chance de ser boa.
perfect-tip = O Perfeito sempre escolhe a maior chance de vencer.
opponent-label = Adversário
opponent-friend = Um amigo
opponent-locked = Termine este jogo antes
show-chances = Ver chances
turn-computer = Vez do computador
turn-yours = Sua vez: clique numa galinha ou tecle a letra
new-match = Nova disputa
next-game = Próximo jogo
tally-level = Vitórias
tally-own = Sem ajuda
tally-helped = Com ajuda
