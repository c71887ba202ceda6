### Fermer et quitter.

adopted-title = Parties d’une autre fenêtre
open-adopted = Les ouvrir ici
leave-adopted = Plus tard
adopted-text = Une autre fenêtre de Parlour a été fermée avec { $games ->
    [one] { $games } partie ouverte
   *[other] { $games } parties ouvertes
}. Ce que vous n’ouvrez pas reste dans Fichier > Parties fermées.
discard-title = Effacer les plus anciennes parties ?
keep = Les garder
discard-text = Fichier > Parties fermées contient { $games ->
    [one] { $games } partie
   *[other] { $games } parties
} sans fichier. Voici les plus anciennes :
discard = Effacer ces { $games }
quit-title = Quitter sans sauvegarde auto ?
quit-text = Si vous quittez, tout ce qui n’est pas enregistré dans un fichier sera perdu.
stay = Revenir enregistrer
quit-anyway = Quitter quand même
