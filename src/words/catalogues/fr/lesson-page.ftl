### La page d’une leçon.

odd-count = Les { $number } portent { $pegs ->
    [one] { $pegs } pion
   *[other] { $pegs } pions
} : impair
even-count = Les { $number } portent { $pegs ->
    [one] { $pegs } pion
   *[other] { $pegs } pions
} : pair
odd-one-question = Avant de jouer, cliquez sur un trou portant le numéro où doit finir le dernier pion.
odd-one-found = Oui, il diffère des deux autres.
odd-one-missed = Un autre numéro est pareil. Cherchez celui qui diffère.
package-reached = Module { $number } sur { $packages }.
package-card = Le module
task-done = Réussi !
packages-done = Les modules sont faits. Plus qu’un saut : finissez sur la dalle.
shading-done = Le grisé est vidé, et vous pouvez encore gagner. Continuez.
on-track = Bien. Continuez.
help-warning = Seul un essai sans aide compte.
show-me-tip = Voir comment faire. Seul un essai sans aide compte
done-with-help = Voilà comment faire. À vous, sans aide.
try-alone = À vous d’essayer
package-heading = Méthode
replay-package = Revoir
replay-package-spoken = Le revoir
package-spoken = Les sauts sont { $jumps }
next-lesson = Leçon suivante
go-to-training = S’exercer
helped-headline = Réussi, avec aide
lesson-headline = Leçon réussie !
course-headline = Cours terminé !
after-course = Exercez-vous : de courts défis à votre niveau, aussi longtemps qu’il vous plaira.
course-bar = Le cours
