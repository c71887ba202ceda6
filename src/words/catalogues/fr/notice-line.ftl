### La ligne d’avis.

full-rules = Les règles
dismiss = Masquer
problem-kept = Rangé dans Défis > Collection > { $set }.
closed = Fermé : { $game }.
problem-replaced = Remplacé. L’ancien : { $game }.
deleted = Supprimé : { $game }.
pruned = Variante supprimée. La partie d’avant est dans Fichier > Parties fermées : { $game }.
game-replaced = La partie précédente est dans Fichier > Parties fermées : { $game }.
refused = Rien n’a changé : { $cause }.
sound-on = Son activé.
sound-off = Son coupé.
job-failed = Une tâche de fond ({ $name }) a échoué : { $cause }. Vos parties sont intactes.
unknown-fault = une erreur inconnue
