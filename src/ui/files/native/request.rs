use std::path::PathBuf;

pub struct DialogRequest {
    pub folder: PathBuf,
    /// The name to offer in a dialog that saves. One that opens has none.
    pub save_as: Option<String>,
    pub title: &'static str,
    /// That of the files which a dialog that saves shows.
    pub ending: &'static str,
}

impl DialogRequest {
    pub fn filter(&self) -> String {
        if self.ending == "json" { "Parlour saves".to_owned() } else { format!("{} files", self.ending.to_uppercase()) }
    }
}

pub enum Outcome {
    Chosen(PathBuf),
    Cancelled,
    /// The system has no dialog to show just now, or the one that it showed has died.
    #[cfg_attr(not(target_os = "linux"), expect(dead_code))]
    Unavailable,
}
