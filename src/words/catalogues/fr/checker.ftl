### La vérification d’un autre programme.

rule-not-taken = le pion sauté en { $over } n’a pas été retiré
rule-nothing-jumped = il n’y avait aucun pion à sauter en { $over }
rule-not-a-jump = un pion ne se déplace qu’en sautant son voisin
rule-diagonal = un pion ne peut pas sauter en diagonale sur ce plateau
rule-not-straight = un pion doit sauter son voisin jusqu’au trou situé juste derrière
rule-no-landing = un saut doit amener un pion dans un trou vide
rule-wrong-count = un saut vide deux trous et en remplit un
rule-off-board = un pion est arrivé hors du plateau
rule-off-board-at = un pion est arrivé hors du plateau, en { $hole }
rule-new-hole = un nouveau trou est apparu
rule-new-hole-at = un nouveau trou est apparu, en { $hole }
rule-lost-holes = le plateau a perdu { $holes }
wrong-change = elle vide { $emptied } et remplit { $filled }, mais { $rule }
no-hole-changed = zéro trou
many-holes-changed = { $count ->
    [one] { $count } trou
   *[other] { $count } trous
}
unknown-symbol = { $symbol } ne désigne ni un pion, ni un trou vide, ni l’absence de trou
row-out-of-line = cette rangée n’est pas alignée sur les précédentes
gap-missing = le plateau de la ligne { $line } ne découle d’aucun précédent par un saut : il en manque, ou un fichier a été chargé
gap-start-or-jump = le plateau de la ligne { $line } peut être un nouveau départ, ou un premier saut inachevé
gap-misprint = le plateau de la ligne { $line } semble incomplet ou mal affiché
gap-unreadable = le plateau de la ligne { $line } est illisible : { $cause }
gap-too-many = le plateau de la ligne { $line } et les suivants n’ont pas été vérifiés, car trop de parties et d’erreurs les précèdent
verdict-illegal = l’étape { $number }, ligne { $line }, est illégale : { $cause }
verdict-not-judged = impossible de la juger : { $cause }
verdict-partly-judged = impossible de la juger après { $steps ->
    [one] { $steps } étape légale
   *[other] { $steps } étapes légales
} : { $cause }
verdict-one-legal-step = l’unique étape est légale
verdict-legal = les { $steps } étapes sont légales
verdict-backwards = { $verdict } (la partie est affichée à l’envers)
