### Après la lecture d’un fichier.

import-nothing = Rien de nouveau dans ce fichier.
import-settings = Réglages importés. Rien d’autre de nouveau dans ce fichier.
import-records = Importé. Nouveau ou meilleur : { $gains }.
import-records-and-settings = Importé, avec les réglages. Nouveau ou meilleur : { $gains }.
take-back-failed = Impossible de récupérer cette partie : { $fault }.
progress-unchanged = { $failure } Votre progression est inchangée.
paste-unreadable = Texte collé illisible : { $fault }.
example-halfway = Anglais, à mi-partie
example-solved = Triangle, résolu (avec Rétablir)
example-table = Une table de cinq plateaux
example-battle = Un combat en cours
example-coop = Les tests du poulailler
