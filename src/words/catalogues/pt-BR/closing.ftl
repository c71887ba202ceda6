### Português do Brasil: closing.

adopted-title = Jogos de outra janela
open-adopted = Abrir aqui
leave-adopted = Agora não
adopted-text = Outra janela do Parlour foi fechada com { $games ->
    [0] { $games } jogos abertos
    [one] { $games } jogo aberto
   *[other] { $games } jogos abertos
}. O que você não abrir agora fica em Arquivo > Recém-fechados.
discard-title = Descartar os mais antigos?
keep = Manter
discard-text = Arquivo > Recém-fechados tem { $games ->
    [0] { $games } jogos que não estão
    [one] { $games } jogo que não está
   *[other] { $games } jogos que não estão
} em nenhum arquivo. Os mais antigos:
discard = Descartar estes { $games }
quit-title = Sair sem salvamento automático?
quit-text = Se sair agora, você perde tudo o que não salvou em arquivo.
stay = Voltar e salvar
quit-anyway = Sair assim mesmo
