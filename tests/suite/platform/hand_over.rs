//! A later start hands its files to the window that is open.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, thread};

use parlour::platform::desktop::{HandOver, Requests};
use parlour::platform::threads::Workers;

const LONG_ENOUGH: Duration = Duration::from_secs(600);

/// Offers `files` from a later start, and returns what the window accepts.
fn hand_over(data_folder: &Path, files: &[PathBuf], window: &Requests) -> Vec<Vec<PathBuf>> {
    let later = HandOver::new(data_folder).unwrap();
    thread::scope(|scope| {
        let offer = scope.spawn(|| later.offer(files, LONG_ENOUGH));
        let mut accepted = Vec::new();
        while !offer.is_finished() {
            accepted.extend(window.accept());
            thread::sleep(Duration::from_millis(1));
        }
        assert!(offer.join().unwrap());
        accepted
    })
}

#[test]
fn the_running_window_gets_whole_paths_or_a_bare_request() {
    let data = tempfile::tempdir().unwrap();
    let window = HandOver::new(data.path()).unwrap().listen(&Workers::new(|| {}));
    let mut files = vec![PathBuf::from("my game\n1.parlour"), data.path().join("é.json")];
    #[cfg(unix)]
    files.push(<std::ffi::OsString as std::os::unix::ffi::OsStringExt>::from_vec(b"/not \xff unicode".to_vec()).into());
    let whole: Vec<_> = files.iter().map(|file| std::env::current_dir().unwrap().join(file)).collect();
    assert_eq!(hand_over(data.path(), &files, &window), [whole]);
    assert_eq!(hand_over(data.path(), &[], &window), [Vec::<PathBuf>::new()]);
}

#[test]
fn a_start_with_another_data_folder_finds_no_window() {
    let (data, other) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let _window = HandOver::new(data.path()).unwrap().listen(&Workers::new(|| {}));
    assert!(!HandOver::new(other.path()).unwrap().offer(&[], LONG_ENOUGH));
}

#[test]
fn a_request_that_was_withdrawn_or_is_garbled_is_never_accepted() {
    let data = tempfile::tempdir().unwrap();
    let window = HandOver::new(data.path()).unwrap().listen(&Workers::new(|| {}));
    assert!(!HandOver::new(data.path()).unwrap().offer(&["/late.parlour".into()], Duration::ZERO));
    fs::write(data.path().join("hand-over/garbled.request"), "[{").unwrap();
    let next = [data.path().join("next.parlour")];
    assert_eq!(hand_over(data.path(), &next, &window), [next]);
}

#[test]
fn a_second_window_takes_over_when_the_first_has_closed() {
    let data = tempfile::tempdir().unwrap();
    let first = HandOver::new(data.path()).unwrap();
    let second = HandOver::new(data.path()).unwrap().listen(&Workers::new(|| {}));
    drop(first);
    while !data.path().join("hand-over/socket-name").exists() {
        thread::sleep(Duration::from_millis(1));
    }
    assert_eq!(hand_over(data.path(), &[], &second).len(), 1);
}
