### La sauvegarde automatique.

part-drawing = le dessin de l’éditeur
part-coop = la liste du poulailler
part-match = le match de Jouer au voleur
part-battle = le combat
part-puzzle = le défi
part-board = le plateau { $number }
part-closed-list = la liste Parties fermées
part-closed-game = une partie fermée ({ $description })
lost = La sauvegarde auto a perdu { $what } : { $cause }.
unwritable = La sauvegarde auto ne peut pas écrire dans { $folder } : { $fault }. Jouez, et gardez vos parties avec Fichier > Enregistrer.
waiting = La sauvegarde auto attend, pour ne pas écraser { $path }. Gardez vos parties avec Fichier > Enregistrer.
second-window = Parlour est déjà ouvert : ceci est la fenêtre { $number }. Elle a sa propre sauvegarde auto, et ses parties seront proposées au prochain lancement.
damaged-and-set-aside = Impossible de lire { $name } : { $cause }. Il est conservé sous le nom { $aside }.
damaged = Impossible de lire { $name } : { $cause }. Il reste en place.
games-found = Fichier > Parties fermées contient { $games ->
    [one] { $games } partie trouvée
   *[other] { $games } parties trouvées
} dans le dossier de données, venant peut-être d’un autre ordinateur ou d’une copie de secours.
lost-by-other-window = Une autre fenêtre a laissé sa sauvegarde auto. { $loss }
folder-in-use = { $copies } autres instances de Parlour l’utilisent
cost-games-and-records = Les parties repartent de zéro, et des résultats manquent.
cost-games = Les parties repartent de zéro.
cost-records = Des résultats manquent.
cost-some-games = Vos autres parties et vos résultats sont intacts.
cost-nothing = Une autre copie a été lue à la place.
works-again = La sauvegarde auto est rétablie. Ses parties sont dans Fichier > Parties fermées.
failed = Échec de la sauvegarde auto. Utilisez Fichier > Enregistrer.
records-unwritable = impossible d’écrire dans { $folder } : { $fault }
