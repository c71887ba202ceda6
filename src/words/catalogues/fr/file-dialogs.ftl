### Ouvrir, enregistrer et exporter.

open-title = Ouvrir une partie
save-title = Enregistrer la partie
export-title = Exporter
import-title = Importer la progression
nothing-opened = Rien n’a été ouvert.
nothing-saved = Rien n’a été enregistré.
nothing-exported = Rien n’a été exporté.
nothing-imported = Rien n’a été importé.
what-to-save-title = Que faut-il enregistrer ?
save-table = Toute la table
save-one-board = Ce plateau seul : { $board }
what-to-save-text = La table compte { $boards ->
    [one] { $boards } plateau
   *[other] { $boards } plateaux
}. Désormais, Enregistrer écrira ce que vous choisissez ici.
kind-saves = Parties Parlour
kind-by-ending = Fichiers { $ending }
coop-file-name = Mon poulailler
battle-file-name = Mon combat
expedition-file-name = Mon expédition
table-file-name = Ma table
progress-file-name = Progression Parlour
parent-folder = Parent
name-label = Nom
name-field = Nom du fichier
name-hint = un nom ou un chemin complet
save-here = Enregistrer
open-chosen = Ouvrir
cannot-list = impossible de lister ce dossier : { $cause }
changed-title = Le fichier a changé
maybe-changed-title = Le fichier a peut-être changé
replace-title = Remplacer le fichier ?
changed-text = { $file } a changé depuis que Parlour l’a lu ou écrit.
maybe-changed-text = { $file } a peut-être changé depuis que Parlour l’a lu ou écrit.
exists-text = { $file } existe déjà.
holds-no-game = Parlour ne peut pas l’ouvrir comme partie.
holds-coop = Il contient une liste de raids ({ $game }).
holds-expedition = Il contient une expédition ({ $game }).
holds-battle = Il contient un combat ({ $game }).
holds-board = Il contient une partie de solitaire ({ $game }).
holds-table = Il contient une table de plateaux ({ $game }).
holds-set = Il contient une série de problèmes ({ $game }).
replace-with-coop = Remplacer met à sa place une liste de raids ({ $game }).
replace-with-expedition = Remplacer met à sa place une expédition ({ $game }).
replace-with-battle = Remplacer met à sa place un combat ({ $game }).
replace-with-board = Remplacer met à sa place une partie de solitaire ({ $game }).
replace-with-table = Remplacer met à sa place une table de plateaux ({ $game }).
replace-with-set = Remplacer met à sa place une série de problèmes ({ $game }).
save-as = Enregistrer sous…
replace = Remplacer
open-theirs = Ouvrir l’autre
another-name = Autre nom…
waiting = En attente du choix d’un fichier.
export-failed = Rien n’a été exporté : { $cause }.
no-browser = Aucun navigateur n’a pu démarrer. Ouvrez { $path } dans un navigateur pour l’imprimer.
saved = { $file } enregistré.
exported = { $file } exporté.
booklet-written = Le livret est dans { $path }
other-ending-title = Un autre type d’image
write-with-right-ending = Écrire { $file }
afresh-title = Repartir de zéro ?
afresh-text = Niveau, leçons, jours, missions et records vont dans un fichier daté de { $folder }, et Fichier > Importer la progression les rétablit. Vos problèmes, vos parties ouvertes et vos réglages restent.
set-aside = Mettre de côté
progress-set-aside = Votre ancienne progression est dans { $path }.
table-full-title = La table est pleine
table-full-for-file = La table reçoit { $most } plateaux. Pour ouvrir { $file }, { $board } peut aller dans Fichier > Parties fermées.
table-full-for-board = La table reçoit { $most } plateaux. Pour ouvrir celui-ci, { $board } peut aller dans Fichier > Parties fermées.
replace-board = Remplacer { $board }
kept-file-changed = Cette partie était dans { $file }, qui a changé depuis. Il contient à présent : { $game }.
opened-in-editor = Cette position est dans l’éditeur.
set-added = Ajout à la collection : { $set }.
set-unchanged = { $set } contient déjà tout cela et ne change pas.
set-differs = Problèmes dont l’auteur, le texte ou la solution diffère des vôtres : { $differing }. Les vôtres restent. Pour prendre ceux-ci, supprimez les vôtres et rouvrez la série.
set-extended = { $added ->
    [one] { $added } problème ajouté
   *[other] { $added } problèmes ajoutés
} à { $set }, qui en avait déjà { $kept }.
opened = Ouvert : { $game }.
cannot-open-file = Impossible d’ouvrir { $file } : { $cause }.
cannot-open-game = Impossible d’ouvrir la partie : { $cause }.
