//! Parlour's own files, the autosave among them, in any encoding. What opens must save and reopen.
#![no_main]

use parlour::save::format::write;
use parlour::save::parse;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match parse(bytes, None) {
        Ok(document) => {
            let mut written = Vec::new();
            write(&mut written, &document).unwrap();
            assert_eq!(parse(&written, None).unwrap(), document);
        }
        Err(fault) => assert!(!fault.to_string().contains(char::is_control)),
    }
});
