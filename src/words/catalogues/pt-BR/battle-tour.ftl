### Português do Brasil: battle-tour.

fighter-chapter = O Guerreiro: ataque, Fúria e o fim da Força
magician-chapter = O Mago: ataque, Raio e o fim da Mana
healer-chapter = A Curandeira: ataque, Cura e o fim da Destreza
refused = Não é possível usar { $deed }: { $cause }.
death-chapter = Após a morte: os mortos não agem nem são curados
exchanges-chapter = Trocando golpes com um Borg
