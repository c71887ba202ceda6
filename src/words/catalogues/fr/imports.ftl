### Les erreurs d’import.

battle-log = c’est le journal d’un combat, fait pour être lu : pour transmettre une partie, enregistrez-la
raid-story = c’est le récit d’un raid, fait pour être lu : pour transmettre une partie, enregistrez-la
output-no-board = aucun plateau n’y a été trouvé : le programme doit afficher le plateau après chaque coup, avec un même symbole pour les pions et un symbole visible pour les trous vides
output-one-board = c’est le seul plateau : le programme doit afficher le plateau après chaque coup, avec un même symbole pour les pions et un symbole visible pour les trous vides
output-only-starts = il y a { $boards } plateaux, mais tous sont des départs : le programme doit afficher le plateau après chaque coup, avec un même symbole pour les pions et un symbole visible pour les trous vides
pegs-no-size = un identifiant Pegs commence par sa taille, comme 7x7:
pegs-seed = c’est une graine aléatoire de Pegs, dont seul Pegs peut tirer un plateau : copiez plutôt son identifiant "Specific..."
pegs-several-ids = il contient plusieurs identifiants Pegs : n’en gardez qu’un
pegs-wrong-letter = un plateau Pegs s’écrit avec P, H et O, et non { $letter }
pegs-wrong-length = un plateau Pegs de { $width } sur { $height } demande { $needed } lettres, et celui-ci en a { $found }
pegs-only-square = Pegs n’a que des plateaux carrés
pegs-no-diagonals = Pegs n’a pas de sauts en diagonale
pegs-no-patterns = Pegs n’a pas de motifs buts
pegs-too-few-pegs = Pegs demande au moins deux pions
pegs-no-empty-hole = Pegs demande un trou vide
pegs-damaged-record = cette entrée d’une sauvegarde Pegs est abîmée ou tronquée
pegs-record-missing = cette sauvegarde Pegs n’a pas d’entrée { $key } : elle est peut-être tronquée
pegs-not-a-number = { $key } n’est pas un nombre
pegs-not-a-move = { $value } n’est pas un coup
pegs-other-game = c’est une sauvegarde de { $game }, pas de Pegs
pegs-illegal-move = le coup { $jump } est illégal : { $error }
pegs-size-missing = { $key } ne commence pas par la taille du plateau
pegs-outside-history = { $key } sort de l’historique
pegs-steps-missing = { $key } annonce { $promised ->
    [one] { $promised } étape
   *[other] { $promised } étapes
}, mais il y en a { $steps } : le texte est peut-être tronqué
second-set = une autre série commence ici, or un fichier n’en contient qu’une
nameless-board = le plateau ci-dessus n’est pas précédé d’une ligne "{ $key }"
place-set-name = le nom de la série
place-problem = problème { $number }, { $name }
grid-cell-list = il y a une case par ligne : écrivez chaque rangée du plateau sur une ligne
grid-doubtful-row = ce peut être une rangée du plateau ou un nombre à côté : retirez-le, ou complétez la rangée d’une marque d’absence de trou
grid-mixed-indents = les retraits mêlent tabulations et espaces, ce qui brouille les colonnes
grid-unknown-symbol = { $fault } : s’il marque l’absence de trou, ajoutez une ligne "no hole: { $symbol }"
grid-wide-symbols = la largeur de ces symboles en espaces est incertaine : comblez les vides avec un troisième symbole
grid-no-pegs = cette grille n’a aucun pion
grid-digit-for-blanks = { $mark } peut valoir { $mark } blancs ou un seul : écrivez les blancs ou, si c’est un seul, ajoutez une ligne "no hole: { $mark }"
grid-staircase = des rangées de 1, 2, 3… trous conviennent aux deux réseaux : décalez-les, ou ajoutez une ligne "lattice: triangular" ou "lattice: square"
grid-one-row = tout le plateau tient sur une ligne : mettez une rangée par ligne ou, s’il n’en a qu’une, ajoutez une ligne "lattice: square"
grid-one-column = il y a une case par ligne : écrivez chaque rangée sur une ligne ou, si c’est une seule colonne, ajoutez une ligne "lattice: square"
grid-no-jumps = il n’y a pas trois trous alignés, donc aucun saut possible : si c’est voulu, ajoutez une ligne "lattice: square"
unknown-text = ce n’est ni une sauvegarde, ni un identifiant Pegs, ni une grille de pions et de trous, ni des coups jouables
grid-read-with-marks = plateau { $lattice ->
    [triangular] triangulaire
   *[square] carré
} lu, avec { $peg } pour un pion, { $empty } pour un trou vide et { $mark } pour l’absence de trou
grid-read = plateau { $lattice ->
    [triangular] triangulaire
   *[square] carré
} lu, avec { $peg } pour un pion et { $empty } pour un trou vide
grid-read-in-part = { $reading } (ignoré : { $lines })
