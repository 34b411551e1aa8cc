//! A file's bytes as text, where they are not plain UTF-8. A worker does it, since the tables are large.

use crate::part::{Part, part};
use crate::worker::Errand;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use serde::{Deserialize, Serialize};

pub const DECODE_TEXT: (&str, Part<Errand>) = ("decode-text", part!(decode_text: Errand = &(run as _)));

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decoded {
    pub text: String,
    pub encoding: String,
    /// Whether a byte order mark named the encoding.
    pub is_marked: bool,
}

/// The errand's input. With no encoding, one is guessed.
pub fn request(encoding: &str, bytes: &[u8]) -> Vec<u8> {
    [encoding.as_bytes(), b"\n", bytes].concat()
}

pub fn decode(label: &[u8], bytes: &[u8]) -> Decoded {
    let encoding = Encoding::for_label(label).unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(None, Utf8Detection::Allow)
    });
    let (text, used, _) = encoding.decode(bytes);
    Decoded { text: text.into_owned(), encoding: used.name().to_owned(), is_marked: Encoding::for_bom(bytes).is_some() }
}

fn run(request: &[u8]) -> Option<Vec<u8>> {
    let end = request.iter().position(|byte| *byte == b'\n')?;
    postcard::to_allocvec(&decode(&request[..end], &request[end + 1..])).ok()
}
