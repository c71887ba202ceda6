### Le menu Aide.

rules-title = Règles
keys-title = Touches
everywhere = Partout
press-keys = Tab, Enter
press-effect = Atteindre et activer une commande
leave-key = Esc
leave-effect = Fermer un dialogue, quitter une commande
computer-step = Ordinateur : jouer un coup
computer-play = Ordinateur : jouer jusqu’au bout
computer-step-all = Ordinateur : un coup sur chaque plateau
computer-play-all = Ordinateur : finir tous les plateaux
computer-round = Ordinateur : jouer le reste du tour
about-title = À propos de Parlour
version = Version { $version }
origins = Les trois jeux viennent d’exercices de programmation classiques. Le poulailler de Baba Yaga apprend à vérifier une saisie et à alterner les tours. Héros contre Borg enseigne les classes, avec trois types de héros aux règles de base communes. Le solitaire apprend à gérer plusieurs plateaux à la fois et à les enregistrer. Chaque onglet s’ouvre sur le jeu de l’exercice, pour y comparer votre version. Les leçons, les défis, les missions et Jouer au voleur sont propres à Parlour.
translations = Les traductions sont l’œuvre d’un modèle de langage, sans relecture par des locuteurs natifs.
data-folder = Dossier de données
data-folder-path = Vos parties ouvertes et votre progression sont dans { $folder }
no-data-folder = Il n’y en a pas : seules les parties enregistrées dans des fichiers sont gardées.
copy-path = Copier le chemin
notices = Mentions
notices-tip = Les licences des polices et des bibliothèques de Parlour
