//! Reading that cannot hang, and writing that cannot leave half a file.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, Read, Seek, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::Fault;

fn require_plain_file(metadata: &Metadata) -> Result<(), Fault> {
    match (metadata.is_file(), metadata.is_dir()) {
        (true, _) => Ok(()),
        (_, true) => Err(Fault::content("it is a folder, not a file")),
        _ => Err(Fault::content("it is a device or a pipe, not a file")),
    }
}

pub(super) fn read(path: &Path, limit: u64) -> Result<Vec<u8>, Fault> {
    // Merely opening a pipe can wait for ever, so its kind is checked first.
    let metadata = fs::metadata(path)?;
    require_plain_file(&metadata)?;
    let mut bytes = Vec::new();
    if metadata.len() <= limit {
        bytes.reserve_exact(metadata.len() as usize + 1);
        File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    }
    if metadata.len().max(bytes.len() as u64) > limit { Err(Fault::TooLarge(limit)) } else { Ok(bytes) }
}

/// A file that is written in full beside its destination. Dropping it discards it.
pub(super) struct Pending {
    file: AtomicWriteFile,
    pub size: u64,
}

impl Pending {
    pub fn commit(self) -> Result<(), Fault> {
        Ok(self.file.commit()?)
    }
}

pub(super) fn write(
    path: &Path,
    limit: u64,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<Pending, Fault> {
    let path = behind_links(path)?;
    if let Ok(metadata) = fs::metadata(&path) {
        require_plain_file(&metadata)?;
        if metadata.permissions().readonly() {
            return Err(Fault::content("it is read-only"));
        }
    }
    let mut out = BufWriter::new(AtomicWriteFile::open(&path)?);
    fill(&mut out)?;
    let mut file = out.into_inner().map_err(io::IntoInnerError::into_error)?;
    match file.stream_position()? {
        size if size > limit => Err(Fault::TooLarge(limit)),
        size => Ok(Pending { file, size }),
    }
}

/// An atomic write would replace a link, and the player means the file behind it.
fn behind_links(path: &Path) -> Result<PathBuf, Fault> {
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path = path.parent().unwrap_or(Path::new("")).join(target);
    }
    Err(Fault::content("it is a link that leads in a circle"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_that_fails_at_any_byte_leaves_the_old_file_and_no_litter() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.json");
        fs::write(&path, "old").unwrap();
        for written in [0, 1, 100, 100_000] {
            let failed = write(&path, u64::MAX, |out| {
                out.write_all(&vec![b'x'; written])?;
                Err(io::ErrorKind::StorageFull.into())
            });
            assert!(matches!(failed, Err(Fault::Io(_))));
        }
        assert!(matches!(write(&path, 2, |out| out.write_all(b"new")), Err(Fault::TooLarge(2))));
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
