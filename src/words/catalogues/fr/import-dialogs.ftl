### Les dialogues d’import.

symbols-title = Que signifie chaque symbole ?
symbols-text = Choisissez les symboles du pion et du trou vide, puis vérifiez l’aperçu.
peg-symbol = Pion : { $symbol }
empty-symbol = Vide : { $symbol }
reading = Lecture…
open-board = Ouvrir ce plateau
games-title = Les parties de cette sortie
open-all = Tout ouvrir côte à côte
open-first = Ouvrir les { $games } premières côte à côte
all-legal = Les { $games } parties sont légales, et chaque plateau y a sa place.
some-illegal = Sur { $games } parties, { $illegal ->
    [one] { $illegal } enfreint
   *[other] { $illegal } enfreignent
} une règle.
some-unjudged = Sur { $games } parties, { $unjudged ->
    [one] { $unjudged } est impossible
   *[other] { $unjudged } sont impossibles
} à juger.
some-illegal-and-unjudged = Sur { $games } parties, { $illegal ->
    [one] { $illegal } enfreint
   *[other] { $illegal } enfreignent
} une règle et { $unjudged ->
    [one] { $unjudged } est impossible
   *[other] { $unjudged } sont impossibles
} à juger.
legal-game = Partie { $number } : légale
unjudged-game = Partie { $number } : non jugée
illegal-game = Partie { $number } : illégale
last-line = Elle finit à la ligne { $line }.
open = Ouvrir
open-game = Ouvrir la partie { $number }
