//! The seven chickens, and the choice of the three good ones.

use std::fmt;
use std::str::FromStr;

use crate::Random;

/// One of the seven chickens, `a` to `g`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Chicken(u8);

impl Chicken {
    /// How many chickens live in the coop.
    pub const COUNT: usize = 7;

    /// The chickens from `a` to `g`.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The chicken's place on the perch, from 0.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The chicken's letter, in lower case.
    pub fn letter(self) -> char {
        (b'a' + self.0).into()
    }

    /// The chicken with this letter, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::all().find(|chicken| chicken.letter() == letter.to_ascii_lowercase())
    }
}

impl fmt::Display for Chicken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// The three chickens that lay golden eggs. Parses from text such as `bdf` or `B, d f`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GoodChickens([Chicken; Self::COUNT]);

impl GoodChickens {
    /// How many chickens are good.
    pub const COUNT: usize = 3;

    /// All 35 choices, in alphabetical order.
    pub fn all() -> impl Iterator<Item = Self> {
        let after = |earlier: Chicken| Chicken::all().filter(move |&later| later > earlier);
        Chicken::all().flat_map(move |a| after(a).flat_map(move |b| after(b).map(move |c| Self([a, b, c]))))
    }

    /// Three chickens drawn at random.
    pub fn random(random: &mut Random) -> Self {
        let all: Vec<Self> = Self::all().collect();
        all[random.below(all.len())]
    }

    /// Whether `chicken` is one of the three.
    pub fn contains(self, chicken: Chicken) -> bool {
        self.0.contains(&chicken)
    }
}

/// Why some text does not name three good chickens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InputError {
    /// Only this many chickens were named, which is fewer than three.
    TooFew(usize),
    /// This many chickens were named, which is more than three.
    TooMany(usize),
    /// This chicken was named twice.
    Repeat(Chicken),
    /// This character is no chicken's letter.
    Outside(char),
}

impl FromStr for GoodChickens {
    type Err = InputError;

    fn from_str(input: &str) -> Result<Self, InputError> {
        let mut named: Vec<Chicken> = input
            .chars()
            .filter(|&c| !c.is_whitespace() && c != ',')
            .map(|c| Chicken::from_letter(c).ok_or(InputError::Outside(c)))
            .collect::<Result<_, _>>()?;
        named.sort_unstable();
        if named.len() > Self::COUNT {
            return Err(InputError::TooMany(named.len()));
        }
        if let Some(pair) = named.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(InputError::Repeat(pair[0]));
        }
        named.try_into().map(Self).map_err(|few: Vec<Chicken>| InputError::TooFew(few.len()))
    }
}

impl fmt::Display for GoodChickens {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|chicken| write!(f, "{chicken}"))
    }
}
