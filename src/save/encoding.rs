//! Turns bytes into text, in whichever encoding an editor or a shell wrote them.

use std::io::{self, BufRead, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, Encoding, UTF_8};

use super::Fault;
use crate::words::tr;

/// The likeliest encoding of a text that starts with `bytes`. When it decodes, a byte-order mark overrules it.
fn guess(bytes: &[u8], is_whole: bool) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, is_whole);
    detector.guess(None, Utf8Detection::Allow)
}

/// Decodes a whole file. Binary data is refused.
pub(super) fn decode(bytes: &[u8]) -> Result<String, Fault> {
    let text = guess(bytes, true).decode(bytes).0;
    if text.contains('\0') {
        return Err(Fault::content(tr!(file_faults::not_text)));
    }
    Ok(text.into_owned())
}

/// A stream as UTF-8, for a prompt, which cannot wait for the end of its input.
pub struct Decoded<R> {
    stream: R,
    decoder: Decoder,
    /// Whether all has been ASCII so far, which says nothing about the encoding.
    is_ascii: bool,
    text: Cursor<String>,
}

impl<R: BufRead> Decoded<R> {
    pub fn new(stream: R) -> Self {
        Self { stream, decoder: UTF_8.new_decoder(), is_ascii: true, text: Cursor::default() }
    }
}

impl<R: BufRead> Read for Decoded<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        while self.text.fill_buf()?.is_empty() {
            let bytes = self.stream.fill_buf()?;
            let length = bytes.len();
            if length == 0 {
                break;
            }
            if self.is_ascii && !bytes.is_ascii() {
                self.is_ascii = false;
                self.decoder = guess(bytes, false).new_decoder();
            }
            let mut text = String::with_capacity(self.decoder.max_utf8_buffer_length(length).unwrap_or(length));
            let (_, read, _) = self.decoder.decode_to_string(bytes, &mut text, false);
            self.stream.consume(read);
            self.text = Cursor::new(text);
        }
        self.text.read(out)
    }
}
