use super::description::{Description, NEW, copy, describe};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoopCommand {
    New,
    Copy,
    Surprise,
    RunTests,
}

impl CoopCommand {
    pub fn describe(self) -> Description {
        match self {
            Self::New => NEW,
            Self::Copy => copy("Copy the transcript"),
            Self::Surprise => describe("Surprise me", "Hide three good chickens, and guess who wins"),
            Self::RunTests => describe("Run all six", "Play the assignment's six tests"),
        }
    }
}
