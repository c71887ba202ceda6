### The names of the built-in peg boards, of the shapes that come in any size, and of the two lattices.

# Each is short for a board, such as "the French board".
french = French
# A surname.
wiegleb = Wiegleb
asymmetric = Asymmetric
english = English
# The shape.
diamond = Diamond
triangle = Triangle
shape-square = Square
shape-triangle = Triangle
shape-hexagon = Hexagon
# $side is the number of holes along a side.
sized-square = Square { $side }
sized-triangle = Triangle { $side }
sized-hexagon = Hexagon { $side }
# An adjective, for how the holes are arranged.
lattice-square = Square
lattice-triangular = Triangular
