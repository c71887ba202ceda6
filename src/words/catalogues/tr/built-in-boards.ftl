### Hazır tahtalar.

french = Fransız
wiegleb = Wiegleb
asymmetric = Asimetrik
english = İngiliz
diamond = Elmas
triangle = Üçgen
shape-square = Kare
shape-triangle = Üçgen
shape-hexagon = Altıgen
sized-square = Kare { $side }
sized-triangle = Üçgen { $side }
sized-hexagon = Altıgen { $side }
lattice-square = Kare
lattice-triangular = Üçgen
