### Die Namen der Bretter.

french = Französisch
wiegleb = Wiegleb
asymmetric = Asymmetrisch
english = Englisch
diamond = Raute
triangle = Dreieck
shape-square = Quadrat
shape-triangle = Dreieck
shape-hexagon = Sechseck
sized-square = Quadrat { $side }
sized-triangle = Dreieck { $side }
sized-hexagon = Sechseck { $side }
lattice-square = Quadrat
lattice-triangular = Dreieck
