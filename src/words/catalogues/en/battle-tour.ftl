### The chapters of the battle's demonstration.

fighter-chapter = The Fighter: attack, Berserk, and running out of Strength
magician-chapter = The Magician: attack, Lightning, and running out of Mana
healer-chapter = The Healer: attack, Heal, and running out of Dexterity
# $deed is the name of an action.
refused = { $deed } is refused: { $cause }.
death-chapter = After death: the dead neither act nor are healed
exchanges-chapter = A few exchanges with one Borg
