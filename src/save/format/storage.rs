//! The two places where a game is stored.

/// Where a game is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    /// A file of the player's, which is opened by hand.
    SaveFile,
    /// The data folder, from which a game comes back just as it was left.
    Autosave,
}

impl Storage {
    /// Whether the file must say that its game was over when it was opened. A save that is over need not.
    pub fn writes_opened_over(self, was_opened_over: bool, is_over: bool) -> bool {
        was_opened_over && (self == Self::Autosave || !is_over)
    }

    /// Whether a game that has just been read counts as one that was over when it was opened.
    pub fn reads_opened_over(self, file_says_so: bool, is_over: bool) -> bool {
        file_says_so || (self == Self::SaveFile && is_over)
    }
}
