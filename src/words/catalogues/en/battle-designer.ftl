### The dialog for a new battle.

title = A new battle
demonstration-title = Option 1: demonstration
demonstration-about = A fixed tour of each hero's attack and special.
demonstration-button = Watch the demonstration
automatic-title = Option 2: automatic battle
automatic-about = The heroes take turns on the first Borg, with specials at random.
automatic-button = Run the automatic battle
commanded-title = Option 3: you command
commanded-about = You choose the hero, the Borg, and attack or special.
commanded-button = Start the battle
design-heading = Design your own encounter
presets = The Borg
seed = Seed
seed-field = The seed
seed-tip = This number fixes every roll. Use it again to get the same dice
verdict-no-par = Somebody must die, so there is no par.
verdict-winnable = With these dice it can be won.
# A sentence on the best play follows.
verdict-not-won = With these dice:
simulating = Simulating
no-odds = No odds yet.
rounds-chart = How many rounds a battle lasts
borg-chart = Win rate by the number of Borg
odds = The heroes win { $rate } ± { $margin } of { $battles } battles. Won or lost, they average { $rounds } rounds.
odds-for-simple-play = Odds for simple play
odds-for-good-play = Odds for good play
# A verb, on a button. Its row reads: [Balance] their health for [50] % wins.
balance = Balance
balance-before-rate = their health for
balance-after-rate = % wins
balance-refused-tip = Balance needs a range of health, and no fault in the form
rate-field = The wanted win rate
balancing = Balancing
rate-out-of-range = the win rate must be from 1 to 99%
balanced = Health { $health } comes nearest: the heroes win { $rate }.
not-balanced = no health gives { $wanted }% wins, so nothing has changed. The nearest is { $nearest }
# The subjects name a field in the complaint that it must be a whole number.
borg-count-subject = the number of Borg
seed-subject = the seed
health-subject = the { $hero }'s health
skill-subject = the { $hero }'s { $skill }
heroes = Heroes
open-dice = Open dice
open-dice-tip = See every roll before it is used. The battle becomes a mission, with a name and a par
open-dice-forced-tip = Adapters, shields and bombs are always played with open dice
name = Name
name-field = The mission's name
suggested-name = My mission
borg-count = Number of Borg
borg-health = Their health
borg-damage = Their damage
# The words adapter, shield and bomb are typed, and stay in English.
list-help = An entry may be adapter:20, shield:20 or bomb:20.
# The word bomb is typed, and stays in English.
range-help = Health is a range, or a list such as 30, 7, bomb:12.
# It follows the field for a hero's health.
health-unit = health
health-field = The { $hero }'s health
skill-field = The { $hero }'s { $skill }
