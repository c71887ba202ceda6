use std::path::PathBuf;

pub struct DialogRequest {
    pub folder: PathBuf,
    /// The name to offer in a dialog that saves. One that opens has none.
    pub save_as: Option<String>,
}

impl DialogRequest {
    pub const FILTER: &str = "Parlour saves";

    pub fn title(&self) -> &'static str {
        if self.save_as.is_some() { "Save the game" } else { "Open a game" }
    }
}

pub enum Outcome {
    Chosen(PathBuf),
    Cancelled,
    /// The system has no dialog to show just now, or the one that it showed has died.
    #[cfg_attr(not(target_os = "linux"), expect(dead_code))]
    Unavailable,
}
