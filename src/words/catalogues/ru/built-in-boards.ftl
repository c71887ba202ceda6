### Названия досок.

french = Французская
wiegleb = Виглеб
asymmetric = Асимметричная
english = Английская
diamond = Ромб
triangle = Треугольник
shape-square = Квадрат
shape-triangle = Треугольник
shape-hexagon = Гексагон
sized-square = Квадрат { $side }
sized-triangle = Треугольник { $side }
sized-hexagon = Гексагон { $side }
lattice-square = Квадратная
lattice-triangular = Треугольная
