### The missions and their chapters. Each message is named after the English name of what it is about.

one-hero-chapter = One hero

first-contact-name = First contact
first-contact-idea = Click the Borg to attack it. After each of your turns it hits back, as hard as its red tag says.

the-weakest-first-name = The weakest first
the-weakest-first-idea = A Borg on 7 health hits as hard as one on 30. Kill first whatever dies soonest.

lightning-name = Lightning
lightning-idea = Lightning deals 16 or more, and you have two. Keep them for the Borg that an attack cannot kill.

berserk-name = Berserk
berserk-idea = Berserk deals a third of the Fighter's health, so it is never stronger than now.

the-price-of-fury-name = The price of fury
the-price-of-fury-idea = Berserk kills a Borg that would take two attacks, but it costs a quarter of the Fighter's health. Do not pay that when his attack kills anyway.

one-great-blow-name = One great blow
one-great-blow-idea = Each Berserk is weaker and leaves you weaker. Spend the first on the largest Borg that it kills. Plain attacks will do for the small ones.

a-party-chapter = A party

the-right-tool-name = The right tool
the-right-tool-idea = Damage beyond a Borg's health is lost. Give each hero the largest Borg that he or she can kill.

in-any-order-name = In any order
in-any-order-idea = Add the two blows up before you strike: together they can kill a Borg that neither kills alone. Click a card to see that hero's blow. Either may go first.

all-on-one-name = All on one
all-on-one-idea = A wounded Borg still hits back. Put all three heroes on one until it falls.

heal-name = Heal
heal-idea = Heal gives every living hero health and a skill point. Use it before anyone falls, for the dead are not healed.

borrowed-lightning-name = Borrowed lightning
borrowed-lightning-idea = The Magician has no Mana. Click the Healer's card and heal first, and he has.

second-wind-name = Second wind
second-wind-idea = Heal gives the Fighter Strength too. Heal before he acts, even when nobody is hurt, and he can go Berserk.

against-the-odds-chapter = Against the odds

use-it-or-lose-it-name = Use it or lose it
use-it-or-lose-it-idea = The Magician cannot take many hits, and Mana that he saves is wasted. Cast Lightning from the start, on the Borg that aim at him.

a-fair-bet-name = A fair bet
a-fair-bet-idea = With the dice in view, nothing is a bet. Cast Lightning while it shows KILL, and keep the small Borg for a low roll.

the-swarm-name = The swarm
the-swarm-idea = Against a crowd, only the number of kills counts. Try to kill with every action.

the-giant-name = The giant
the-giant-idea = The giant rolls the same dice as its guards. It is worth wasting half a special to be rid of one of them now.

walking-wounded-name = Walking wounded
walking-wounded-idea = At this health Berserk is little more than an attack. Lightning is as strong as ever, so keep the Magician in Mana.

the-last-stand-name = The last stand
the-last-stand-idea = Ten Borg of every size. Use all that you have learnt.

their-aim-chapter = Their aim

bodyguard-name = Bodyguard
bodyguard-idea = One Borg is about to kill the Magician. Pass up the easy kill, and see to that one first.

the-hardest-hit-name = The hardest hit
the-hardest-hit-idea = Any of these Borg dies at one blow, so kill the one that is about to hit hardest.

two-to-guard-name = Two to guard
two-to-guard-idea = Two Borg would each kill the Magician, so both must fall. If he dies, the later blows turn on the Healer. Lightning will help.

exact-change-name = Exact change
exact-change-idea = Three rounds of rolls add up to exactly the Borg's health. Look at the later rolls, and waste not one point.

let-it-live-name = Let it live
let-it-live-idea = A kill is not always the best blow. The Fighter's rolls are too large to spend on the small Borg, so leave those to the Magician.

a-round-ahead-name = A round ahead
a-round-ahead-idea = The Healer lives through this round. Look at the later rolls to see who comes for her in the next, and begin on that Borg now.

timing-chapter = Timing

just-in-time-name = Just in time
just-in-time-idea = There is one Heal, and the Healer's attack is needed too. Heal in the round when nothing else will keep everyone alive.

fury-held-back-name = Fury held back
fury-held-back-idea = Berserk is strongest now, but you will need it more later. Keep it for the round when nothing else can save the Magician.

one-bolt-name = One bolt
one-bolt-idea = There is Mana for one Lightning, and hardly a point to spare. Find the round in which it is strongest, and have a Borg ready for it.

call-to-arms-name = Call to arms
call-to-arms-idea = Neither the Fighter nor the Magician has a point. One Heal arms them both, if it comes before they act.

fed-fury-name = Fed fury
fed-fury-idea = Berserk grows with the Fighter's health. Heal him first, and his blow will just be enough.

the-collective-name = The collective
the-collective-idea = Seven Borg, five rounds, and one way through. Every special is needed, and the Heal comes first.
