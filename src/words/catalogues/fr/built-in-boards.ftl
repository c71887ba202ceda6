### Les plateaux fournis.

french = Français
wiegleb = Wiegleb
asymmetric = Asymétrique
english = Anglais
diamond = Diamant
triangle = Triangle
shape-square = Carré
shape-triangle = Triangle
shape-hexagon = Hexagone
sized-square = Carré { $side }
sized-triangle = Triangle { $side }
sized-hexagon = Hexagone { $side }
lattice-square = Carré
lattice-triangular = Triangulaire
