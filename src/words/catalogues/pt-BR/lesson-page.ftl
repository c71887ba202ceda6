### Português do Brasil: lesson-page.

odd-count = Casas { $number }: { $pegs ->
    [0] { $pegs } pinos
    [one] { $pegs } pino
   *[other] { $pegs } pinos
}, ímpar
even-count = Casas { $number }: { $pegs ->
    [0] { $pegs } pinos
    [one] { $pegs } pino
   *[other] { $pegs } pinos
}, par
odd-one-question = Antes de jogar, clique numa casa com o número em que o último pino deve ficar.
odd-one-found = Sim, esse difere dos outros dois.
odd-one-missed = Há outro número igual. Procure o que é diferente.
package-reached = Pacote { $number } de { $packages }.
package-card = O pacote
task-done = Feito!
packages-done = Pacotes concluídos. Falta um salto: termine na casa clara.
shading-done = O sombreado acabou, e ainda dá para vencer. Continue.
on-track = Boa! Continue.
help-warning = Só vale a tentativa sem ajuda.
show-me-tip = Veja como se faz. Só vale a tentativa sem ajuda
done-with-help = É assim que se faz. Agora é sua vez.
try-alone = Tente você
package-heading = Saltos
replay-package = Rever
replay-package-spoken = Ver de novo
package-spoken = Os saltos são { $jumps }
next-lesson = Próxima lição
go-to-training = Treinar
helped-headline = Feito, com ajuda
lesson-headline = Lição feita!
course-headline = Curso concluído!
after-course = Agora treine: desafios curtos que acompanham seu nível, pelo tempo que quiser.
course-bar = O curso
