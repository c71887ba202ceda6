//! The system's file dialogs.

use std::path::PathBuf;
use std::pin::Pin;
use std::sync::Arc;
use std::task::Poll;

use rfd::{AsyncFileDialog, FileHandle};
use winit::window::Window;

use super::threads::{Job, Workers};

/// Whether a dialog is sure to appear, and to ask before it replaces a file. On Linux it comes from another program,
/// which may be missing or fail, and that looks just like Cancel.
pub const ARE_BUILT_IN: bool = cfg!(any(windows, target_os = "macos"));

/// The folder for a player who has no file yet: the documents, or else the home folder.
pub fn usual_folder() -> PathBuf {
    let user = directories::UserDirs::new();
    user.map(|user| user.document_dir().unwrap_or(user.home_dir()).to_owned()).unwrap_or_else(|| ".".into())
}

/// What a dialog for saving offers.
pub struct SaveAs<'a> {
    pub name: String,
    /// The name of the kind of file that is listed.
    pub kind: &'a str,
    pub endings: &'a [&'a str],
}

/// Opens dialogs that belong to one window.
pub struct FileDialogs {
    pub parent: Arc<Window>,
    pub workers: Workers,
}

/// A dialog that has yet to answer.
pub struct OpenDialog(Job<Option<PathBuf>>);

impl FileDialogs {
    /// Asks for a file to save as, or else for any file to open. It must be called on the window's thread.
    pub fn ask(&self, title: &str, folder: PathBuf, save_as: Option<SaveAs>) -> OpenDialog {
        // Zenity does not start in a folder that has gone.
        let folder = folder.ancestors().find(|folder| folder.is_dir()).unwrap_or(&folder);
        let dialog = AsyncFileDialog::new().set_parent(&self.parent).set_title(title).set_directory(folder);
        let answer: Pin<Box<dyn Future<Output = Option<FileHandle>> + Send>> = match save_as {
            Some(SaveAs { name, kind, endings }) => {
                Box::pin(dialog.add_filter(kind, endings).set_file_name(name).save_file())
            }
            None => Box::pin(dialog.pick_file()),
        };
        OpenDialog(self.workers.spawn("file dialog", |_| pollster::block_on(answer).map(PathBuf::from)))
    }
}

impl OpenDialog {
    /// The file that was chosen, if any, once the dialog has closed.
    pub fn poll(&mut self) -> Poll<Option<PathBuf>> {
        match self.0.poll() {
            None if self.0.is_running() => Poll::Pending,
            answer => Poll::Ready(answer.flatten()),
        }
    }
}
