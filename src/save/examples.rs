//! The files of `saves/`, built in so that an installed copy has them too.

/// Each example's name and text.
pub const EXAMPLES: [(&str, &str); 5] = [
    ("English, halfway", include_str!("../../saves/english-halfway.json")),
    ("Triangle, solved (use Redo)", include_str!("../../saves/triangle-solved.json")),
    ("A table of five boards", include_str!("../../saves/table.json")),
    ("A battle in mid-fight", include_str!("../../saves/battle.json")),
    ("The assignment's coop tests", include_str!("../../saves/coop.json")),
];
