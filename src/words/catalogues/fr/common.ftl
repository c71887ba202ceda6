### Les mots communs.

cancel = Annuler
close = Fermer
thinking = Réflexion…
