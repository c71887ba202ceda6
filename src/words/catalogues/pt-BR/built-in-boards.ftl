### Português do Brasil: built-in-boards.

french = Francês
wiegleb = Wiegleb
asymmetric = Assimétrico
english = Inglês
diamond = Diamante
triangle = Triângulo
shape-square = Quadrado
shape-triangle = Triângulo
shape-hexagon = Hexágono
sized-square = Quadrado { $side }
sized-triangle = Triângulo { $side }
sized-hexagon = Hexágono { $side }
lattice-square = Quadrada
lattice-triangular = Triangular
