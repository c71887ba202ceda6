### Les contrôles communs.

speed = Vitesse
computer-menu = Ordinateur
computer-menu-tip = Faire jouer l’ordinateur
pause = Pause
best-play = Joue bien
plain-play = Joue simple
disabled-name = { $label } : { $reason }
stepper-less = { $name } : moins
stepper-value = { $name } : valeur
stepper-more = { $name } : plus
number-refused = { $what } doit être un entier dans ses limites, et non { $typed }
stop-work = Stop
helped-mark = Avec aide
helped-mark-tip = Un conseil a été montré, ou des coups viennent de l’ordinateur ou d’un fichier. Recommencer offre un essai vierge
result-card = Le résultat
close-result = Fermer le résultat
opened-over = Partie déjà finie. Recommencez pour un record.
help-control = Compte comme aide
stars-earned = { $earned ->
    [one] { $earned } étoile
   *[other] { $earned } étoiles
} sur { $all }
stars-earned-helped = { $earned ->
    [one] { $earned } étoile
   *[other] { $earned } étoiles
} sur { $all }, avec aide
star-missed = { $before }. Manquée : { $star }
