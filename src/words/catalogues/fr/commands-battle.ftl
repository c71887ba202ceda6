### Les commandes du combat.

new = Nouveau combat
new-tip = Voir la démonstration ou le combat automatique, ou commander. Le combat en cours va dans Fichier > Parties fermées
copy-tip = Copier le journal
round = Jouer le reste du tour
round-tip = L’ordinateur joue chaque héros qui n’a pas agi. Compte comme aide
finish = Finir pour moi
finish-tip = L’ordinateur joue les attaques restantes. Compte comme aide si un choix peut encore changer les étoiles
review = Bilan du combat
review-tip = Ouvrir l’Analyse : les choix les plus coûteux, qui a fait quoi, et la part des dés
copy-for-forum = Copier pour un forum
copy-for-forum-tip = Copier le résultat et le journal, prêts à coller dans un message
missions = Missions
missions-tip = De courts combats qui enseignent chacun une idée, et un nouveau combat par jour
expedition = Expédition…
expedition-tip = Sept courts combats, où les blessures restent
map = Carte
map-tip = Passer de la carte de l’expédition au combat en cours, et inversement
save-as-mission = Enregistrer en mission…
save-as-mission-tip = Écrire dans un fichier un combat à dés visibles de votre création, sans vos coups, pour un ami
rename = Renommer les héros…
rename-tip = Donner aux héros les noms de votre choix
