//! Reads a file or standard input as text, whatever editor or shell saved it.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::clean::clean;
use crate::diagnostic::locate;
use crate::parse::error_at;
use crate::printable::printable_path;

/// The name that error messages use for standard input.
pub(super) const STDIN_NAME: &str = "<stdin>";

/// The size of the largest input that is read.
const LIMIT_MIB: usize = 256;
const LIMIT_BYTES: usize = LIMIT_MIB * 1024 * 1024;

/// Reads a UTF-8 or UTF-16 file. The text has `\n` between its lines, and no final newline.
pub fn read_text(path: &Path) -> Result<String> {
    check_links(path)?;
    let file_name = printable_path(path);
    let file = File::open(path).with_context(|| format!("cannot read {file_name}"))?;
    read_from(file, &file_name)
}

/// Reads standard input to its end, as [`read_text`] reads a file.
pub(super) fn read_stdin() -> Result<String> {
    read_from(io::stdin(), STDIN_NAME)
}

/// Fails if `path`, or a folder on the way to it, is a link that leads nowhere.
pub fn check_links(path: &Path) -> Result<()> {
    for link in path.ancestors() {
        if let Ok(target) = link.read_link()
            && matches!(link.try_exists(), Ok(false))
        {
            let link = printable_path(link);
            let target = printable_path(&target);
            bail!("{link} is a link to {target}, which is not there");
        }
    }
    Ok(())
}

/// Reads, decodes and cleans all that `reader` has. Errors call the input `file_name`.
fn read_from(reader: impl Read, file_name: &str) -> Result<String> {
    let decoded =
        read_bytes(reader).and_then(decode).with_context(|| format!("cannot read {file_name}"))?;
    let text = clean(decoded.text);
    // `locate` works out a line and a column from a slice's address, so the bad character is needed
    // as a slice of `text`. `matches` gives one, where `find` would give an index.
    if decoded.has_bad_bytes
        && let Some(first_bad) = text.matches(char::REPLACEMENT_CHARACTER).next()
    {
        let message = "expected UTF-8, or UTF-16 with a BOM, found bytes that are neither";
        return Err(locate(error_at(first_bad, message), file_name, &text));
    }
    Ok(text)
}

/// Reads to the end, and fails if that is more than [`LIMIT_BYTES`] away.
fn read_bytes(reader: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(LIMIT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= LIMIT_BYTES, "it is over the limit of {LIMIT_MIB} MiB");
    Ok(bytes)
}

/// Text that has been decoded from bytes.
struct Decoded {
    text: String,
    /// Were any bytes invalid? Those have become [`char::REPLACEMENT_CHARACTER`] in `text`.
    has_bad_bytes: bool,
}

/// Decodes UTF-8, or UTF-16 that starts with a byte order mark. It fails only if memory runs out.
fn decode(bytes: Vec<u8>) -> Result<Decoded> {
    // A large input may fit in memory only once, so valid UTF-8 is not copied.
    let bytes = match String::from_utf8(bytes) {
        Ok(text) => return Ok(Decoded { text, has_bad_bytes: false }),
        Err(error) => error.into_bytes(),
    };
    // This decoder switches to UTF-16 when it sees that encoding's byte order mark.
    let mut decoder = encoding_rs::UTF_8.new_decoder();
    let is_last_chunk = true;
    let mut text = String::new();
    let mut has_bad_bytes = false;
    let mut rest = &bytes[..];
    loop {
        // If the decoder were left to allocate, it would abort when memory ran out.
        text.try_reserve_exact(rest.len() + size_of::<char>()).context("out of memory")?;
        let (result, bytes_read, has_replaced) =
            decoder.decode_to_string(rest, &mut text, is_last_chunk);
        has_bad_bytes |= has_replaced;
        rest = &rest[bytes_read..];
        if result == encoding_rs::CoderResult::InputEmpty {
            return Ok(Decoded { text, has_bad_bytes });
        }
    }
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use super::*;

    fn read(bytes: &[u8]) -> Result<String> {
        read_from(bytes, "file")
    }

    #[test]
    fn every_encoding_and_line_end_gives_the_same_text() {
        for saved in [" a\n\né ", " a\r\n\r\né \r\n", " a\r\ré \r", " a\r\n\né \n \t\r\n\n"] {
            let marked = format!("\u{feff}{saved}");
            let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [saved.as_bytes(), marked.as_bytes(), &little, &big] {
                assert_eq!(read(bytes).unwrap(), " a\n\né ", "{bytes:?}");
            }
        }
    }

    proptest::proptest! {
        #[test]
        fn any_bytes_give_clean_text_or_a_located_error(mark in 0..4usize, bytes: Vec<u8>) {
            let marks: [&[u8]; 4] = [b"", b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];
            match read(&[marks[mark], &bytes].concat()) {
                Ok(text) => assert!(!text.contains('\r') && !text.ends_with('\n'), "{text:?}"),
                Err(error) => assert!(error.to_string().starts_with("file:"), "{error}"),
            }
        }
    }

    #[test]
    fn malformed_bytes_are_pointed_at() {
        let error = read(b"ok\r\nca\xe9").unwrap_err().to_string();
        expect![[r#"
            file:2:3: error: expected UTF-8, or UTF-16 with a BOM, found bytes that are neither
              ca�
                ^"#]]
        .assert_eq(&error);
    }

    #[test]
    fn an_endless_stream_meets_the_limit() {
        let error = read_from(io::repeat(b'1'), "file").unwrap_err();
        assert_eq!(format!("{error:#}"), "cannot read file: it is over the limit of 256 MiB");
    }
}
