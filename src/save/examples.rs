//! The files of `saves/`, built in so that an installed copy has them too.

use crate::words::tr;

/// Each example's name and text. The name becomes a stored title, so it is always in English.
pub const EXAMPLES: [(&str, &str); 5] = [
    ("English, halfway", include_str!("../../saves/english-halfway.json")),
    ("Triangle, solved (use Redo)", include_str!("../../saves/triangle-solved.json")),
    ("A table of five boards", include_str!("../../saves/table.json")),
    ("A battle in mid-fight", include_str!("../../saves/battle.json")),
    ("The assignment's coop tests", include_str!("../../saves/coop.json")),
];

/// The examples' names as the menu shows them, in the order of [`EXAMPLES`].
pub fn labels() -> [&'static str; EXAMPLES.len()] {
    [
        tr!(file_results::example_halfway),
        tr!(file_results::example_solved),
        tr!(file_results::example_table),
        tr!(file_results::example_battle),
        tr!(file_results::example_coop),
    ]
}
