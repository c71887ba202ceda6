### The names of the shelves, the sets, the lessons and the puzzles. Each message is named after its English.

## The shelves of the library.

course = Course
classics = Classics
patterns = Patterns
odd-shapes = Odd shapes

## The sets into which the shelves are divided.

first-jumps = First jumps
the-english-board = The English board
pictures = Pictures
the-triangle = The triangle
from-the-edge = From the edge
from-within = From within
beads = Beads
buttons = Buttons
ribbons = Ribbons
lace = Lace
tiles = Tiles
mosaics = Mosaics
snowflakes = Snowflakes
rose-windows = Rose windows
crown-jewels = Crown jewels
little-things = Little things
the-meadow = The meadow
the-hedgerow = The hedgerow
the-wood = The wood
garden-birds = Garden birds
water-birds = Water birds
moorland-birds = Moorland birds
fur-and-paws = Fur and paws
the-deep-forest = The deep forest
beasts-and-legends = Beasts and legends

## The lessons. A purge is a run of jumps that clears a block of pegs.

the-jump = The jump
the-chain = The chain
stranded-pegs = Stranded pegs
corners = Corners
six-directions = Six directions
the-triangle-s-last-half = The triangle's last half
three-jumps-earlier = Three jumps earlier
the-whole-triangle = The whole triangle
the-3-purge = The 3-purge
the-catalyst = The catalyst
the-6-purge = The 6-purge
the-l-purge = The L-purge
two-packages = Two packages
the-central-game = The central game
only-the-shading = Only the shading
the-rule-of-three = The rule of three
half-the-shading = Half the shading
shorter-solutions = Shorter solutions
just-the-opening = Just the opening
on-your-own = On your own

## The classic pictures, which are named after the shapes that their pegs make.

cross = Cross
plus = Plus
fireplace = Fireplace
pyramid = Pyramid
arrow = Arrow
lozenge = Lozenge

## The odd shapes, which are named after small things, plants, trees, birds, beasts and Slavic legends. No two may be the same.

acorn = Acorn
pebble = Pebble
sprout = Sprout
dewdrop = Dewdrop
feather = Feather
button = Button
thimble = Thimble
snail = Snail
cricket = Cricket
clover = Clover
ember = Ember
minnow = Minnow
daisy = Daisy
fern = Fern
moss = Moss
reed = Reed
poppy = Poppy
sorrel = Sorrel
nettle = Nettle
thistle = Thistle
heather = Heather
bracken = Bracken
yarrow = Yarrow
tansy = Tansy
mallow = Mallow
violet = Violet
cowslip = Cowslip
bluebell = Bluebell
foxglove = Foxglove
primrose = Primrose
chicory = Chicory
bramble = Bramble
bilberry = Bilberry
juniper = Juniper
hazel = Hazel
rowan = Rowan
alder = Alder
aspen = Aspen
birch = Birch
willow = Willow
linden = Linden
maple = Maple
larch = Larch
spruce = Spruce
wren = Wren
robin = Robin
finch = Finch
linnet = Linnet
siskin = Siskin
thrush = Thrush
swift = Swift
swallow = Swallow
lark = Lark
starling = Starling
magpie = Magpie
jay = Jay
cuckoo = Cuckoo
hoopoe = Hoopoe
plover = Plover
curlew = Curlew
snipe = Snipe
teal = Teal
grebe = Grebe
heron = Heron
stork = Stork
crane = Crane
swan = Swan
grouse = Grouse
quail = Quail
kestrel = Kestrel
merlin = Merlin
harrier = Harrier
osprey = Osprey
owl = Owl
rook = Rook
raven = Raven
vole = Vole
shrew = Shrew
mole = Mole
hedgehog = Hedgehog
squirrel = Squirrel
hare = Hare
stoat = Stoat
weasel = Weasel
marten = Marten
sable = Sable
mink = Mink
otter = Otter
beaver = Beaver
badger = Badger
fox = Fox
lynx = Lynx
boar = Boar
roebuck = Roebuck
stag = Stag
reindeer = Reindeer
elk = Elk
bison = Bison
wolverine = Wolverine
wolf = Wolf
bear = Bear
pike = Pike
sturgeon = Sturgeon
adder = Adder
leshy = Leshy
rusalka = Rusalka
firebird = Firebird
koschei = Koschei

## What sets a puzzle apart, at the start of its tile's caption.

picture = Picture
goal-pattern = Goal pattern
diagonal-jumps = Diagonal jumps
one-first-jump-wins = One first jump wins
tiny = Tiny
easy = Easy
medium = Medium
hard = Hard

## The same after a colon, as in "Classics 1 of 39: picture".

picture-after-colon = picture
goal-pattern-after-colon = goal pattern
diagonal-jumps-after-colon = diagonal jumps
one-first-jump-wins-after-colon = one first jump wins
tiny-after-colon = tiny
easy-after-colon = easy
medium-after-colon = medium
hard-after-colon = hard
