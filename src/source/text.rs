use std::ops::Deref;
use std::sync::{Arc, LazyLock, OnceLock};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use regex::bytes::Regex;

use super::{FileKind, Masked, Secret, Skip, find_secrets};
use crate::base::Span;

/// How much of a file's start tells text from binary content.
const BINARY_SAMPLE_BYTES: usize = 2_048;

/// How much non-ASCII text the detector is shown, since it is slow.
const DETECTOR_SAMPLE_BYTES: usize = 16 << 10;

/// A file's decoded text, with no byte-order mark and no closing Ctrl-Z.
///
/// A lone CR reads as LF, since parsers end a line comment only at LF. Offsets are unchanged by
/// that. There is no `Debug` or `Display`: text is shown through [`Text::excerpt`].
#[derive(Clone)]
pub struct Text {
    content: String,
    kind: FileKind,
    encoding: &'static Encoding,
    is_lossy: bool,
    secrets: FoundSecrets,
}

/// Shared by all readings of the same content, as finding secrets costs more than reading.
pub(super) type FoundSecrets = Arc<OnceLock<Vec<Secret>>>;

impl Text {
    /// Valid UTF-8 outranks `declared`, as text in another encoding is almost never valid UTF-8.
    pub fn decode(
        bytes: Vec<u8>,
        kind: FileKind,
        declared: Option<&'static Encoding>,
    ) -> Result<Self, Skip> {
        let (mut content, encoding, is_lossy) = match String::from_utf8(bytes) {
            Ok(content) => (content, UTF_8, false),
            Err(error) => decode_legacy(error.as_bytes(), declared),
        };
        let length = content.trim_end_matches(['\u{1a}', '\0']).len();
        // Nothing but padding is what a crash leaves of a file.
        if length == 0 && content.contains('\0') {
            return Err(Skip::BinaryContent);
        }
        content.truncate(length);
        let marks = content.len() - content.trim_start_matches('\u{feff}').len();
        content.drain(..marks);
        if is_binary(content.as_bytes()) {
            return Err(Skip::BinaryContent);
        }
        Ok(Self {
            content: replace_lone_returns(content),
            kind,
            encoding,
            is_lossy,
            secrets: Arc::default(),
        })
    }

    pub(super) fn sharing(self, secrets: FoundSecrets) -> Self {
        Self { secrets, ..self }
    }

    pub fn as_str(&self) -> &str {
        &self.content
    }

    pub fn encoding(&self) -> &'static Encoding {
        self.encoding
    }

    /// Whether bytes that the encoding does not allow were replaced by U+FFFD.
    pub fn is_lossy(&self) -> bool {
        self.is_lossy
    }

    pub fn line_count(&self) -> u32 {
        count_lines(self.content.as_bytes())
    }

    /// In order and apart from each other. Found at the first call.
    pub fn secrets(&self) -> &[Secret] {
        self.secrets
            .get_or_init(|| find_secrets(&self.content, self.kind))
    }

    /// Of the masked text, so that it cannot confirm a guess at a secret.
    pub fn checksum(&self) -> u32 {
        self.masked().checksum()
    }

    pub fn masked(&self) -> Masked {
        self.excerpt(Span::from(0..self.len()))
    }

    /// Part of the text, with any part of a secret masked. The span is clamped to the text.
    pub fn excerpt(&self, span: Span) -> Masked {
        let start = self.content.floor_char_boundary(span.start as usize);
        let end = self.content.ceil_char_boundary(span.end as usize);
        Masked::from_range(&self.content, start..end.max(start), self.secrets())
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.content
    }
}

/// Takes the first encoding that fits the bytes: the file's own, the project's, the detector's.
fn decode_legacy(
    bytes: &[u8],
    declared: Option<&'static Encoding>,
) -> (String, &'static Encoding, bool) {
    let (content, encoding, is_lossy) = [named_in_header(bytes), declared]
        .into_iter()
        .flatten()
        .map(|encoding| encoding.output_encoding().decode(bytes))
        .find(|(_, _, is_lossy)| !is_lossy)
        .unwrap_or_else(|| detect(bytes).decode(bytes));
    (content.into_owned(), encoding, is_lossy)
}

/// The encoding that an XML declaration or a JSP page directive names.
fn named_in_header(bytes: &[u8]) -> Option<&'static Encoding> {
    static HEADER: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"(?-u)(?:^<\?xml[^>]*\sencoding|\spageEncoding)\s*=\s*["']([\w-]+)"#)
            .expect("the pattern is valid")
    });
    let header = HEADER.captures(&bytes[..bytes.len().min(1_024)])?;
    Encoding::for_label_no_replacement(&header[1])
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let mut budget = DETECTOR_SAMPLE_BYTES;
    let mut lines = bytes
        .split_inclusive(|&byte| byte == b'\n')
        .filter(|line| !line.is_ascii());
    while budget > 0
        && let Some(line) = lines.next()
    {
        let start = Encoding::ascii_valid_up_to(line).saturating_sub(32);
        let sample = &line[start..line.len().min(start + budget)];
        detector.feed(sample, false);
        budget -= sample.len();
    }
    detector.guess(None, Utf8Detection::Deny)
}

/// A stray control character, as in a literal, leaves a file text. One in twenty does not.
fn is_binary(bytes: &[u8]) -> bool {
    let sample = &bytes[..bytes.len().min(BINARY_SAMPLE_BYTES)];
    let controls: u16 = sample
        .iter()
        .map(|&byte| u16::from(byte < b' ' && !(b'\t'..=b'\r').contains(&byte)))
        .sum();
    controls > 2 && usize::from(controls) * 20 > sample.len()
}

fn lone_returns(bytes: &[u8]) -> impl Iterator<Item = usize> {
    memchr::memchr_iter(b'\r', bytes).filter(|&at| bytes.get(at + 1) != Some(&b'\n'))
}

fn replace_lone_returns(content: String) -> String {
    let places: Vec<_> = lone_returns(content.as_bytes()).collect();
    if places.is_empty() {
        return content;
    }
    let mut bytes = content.into_bytes();
    for at in places {
        bytes[at] = b'\n';
    }
    String::from_utf8(bytes).expect("only ASCII was replaced")
}

fn count_lines(bytes: &[u8]) -> u32 {
    let is_unfinished = bytes.last().is_some_and(|last| !b"\r\n".contains(last));
    memchr::memchr_iter(b'\n', bytes).count() as u32 + u32::from(is_unfinished)
}

/// Every code page ends lines with the same bytes, so any of them spares the detector.
pub(super) fn count_lines_undecoded(bytes: Vec<u8>) -> Result<u32, Skip> {
    Text::decode(bytes, FileKind::Other, Some(encoding_rs::WINDOWS_1252))
        .map(|text| text.line_count())
}
