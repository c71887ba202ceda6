### La démonstration.

fighter-chapter = Le Guerrier : attaque, Furie et Force épuisée
magician-chapter = Le Mage : attaque, Éclair et Mana épuisé
healer-chapter = La Soigneuse : attaque, Soin et Dextérité épuisée
refused = { $deed } impossible : { $cause }.
death-chapter = Après la mort : ni action ni soin
exchanges-chapter = Quelques échanges avec un Borg
