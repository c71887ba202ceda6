### Spanish for en/built-in-boards.ftl.

french = Francés
wiegleb = Wiegleb
asymmetric = Asimétrico
english = Inglés
diamond = Diamante
triangle = Triángulo
shape-square = Cuadrado
shape-triangle = Triángulo
shape-hexagon = Hexágono
sized-square = Cuadrado { $side }
sized-triangle = Triángulo { $side }
sized-hexagon = Hexágono { $side }
lattice-square = Cuadrada
lattice-triangular = Triangular
