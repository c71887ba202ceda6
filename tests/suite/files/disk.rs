//! A file is written whole or not at all.

use std::{fs, io};

use parlour::save::Fault;
use parlour::save::disk::write;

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

#[test]
fn a_failed_rename_leaves_no_temporary_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.json");
    let pending = write(&path, u64::MAX, |out| out.write_all(b"new")).unwrap();
    fs::create_dir(&path).unwrap();
    assert!(pending.commit().is_err());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
