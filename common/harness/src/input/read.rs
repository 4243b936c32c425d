//! Reads a file or standard input as text, whatever editor or shell saved it.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::clean::clean;
use super::paths::check_path;
use crate::output::{display_path, error_at, locate};

/// The name that error messages use for standard input.
pub(crate) const STDIN_NAME: &str = "<stdin>";

/// The size of the largest input or record that is read.
pub const LIMIT_MIB: u64 = 256;

/// How a file starts while git-crypt has it encrypted.
const GIT_CRYPT_MARK: &[u8] = b"\0GITCRYPT\0";

/// Reads a UTF-8 or UTF-16 file. The text has `\n` at the end of every line, or is empty.
pub fn read_text(path: &Path) -> Result<String> {
    check_path(path)?;
    let file_name = display_path(path);
    let file = File::open(path).with_context(|| format!("cannot read {file_name}"))?;
    read_from(file, &file_name)
}

/// Reads standard input to its end, as [`read_text`] reads a file.
pub(crate) fn read_stdin() -> Result<String> {
    read_from(io::stdin(), STDIN_NAME)
}

/// Reads, decodes and cleans all that `reader` has. Errors call the input `file_name`.
fn read_from(reader: impl Read, file_name: &str) -> Result<String> {
    let cannot_read = || format!("cannot read {file_name}");
    let bytes = read_bytes(reader).with_context(cannot_read)?;
    ensure!(
        !bytes.starts_with(GIT_CRYPT_MARK),
        "{file_name} is encrypted, and still locked. Run `git-crypt unlock` with your key"
    );
    // This switches to UTF-16 if it sees that encoding's byte order mark.
    let (decoded, _encoding, has_bad_bytes) = encoding_rs::UTF_8.decode(&bytes);
    let text = clean(&decoded).with_context(cannot_read)?;
    // `locate` works out a line and a column from a slice's address, so the bad character is needed
    // as a slice of `text`. `matches` gives one, where `find` would give an index.
    if has_bad_bytes && let Some(first_bad) = text.matches(char::REPLACEMENT_CHARACTER).next() {
        let message = "expected UTF-8, or UTF-16 with a BOM, found bytes that are neither";
        return Err(locate(error_at(first_bad, message), file_name, &text));
    }
    Ok(text)
}

/// Reads to the end, and fails if that is more than [`LIMIT_MIB`] away.
fn read_bytes(reader: impl Read) -> Result<Vec<u8>> {
    let limit = LIMIT_MIB << 20;
    let mut bytes = Vec::new();
    reader.take(limit + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= limit, "it is over the limit of {LIMIT_MIB} MiB");
    Ok(bytes)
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
                assert_eq!(read(bytes).unwrap(), " a\n\né \n", "{bytes:?}");
            }
        }
    }

    proptest::proptest! {
        #[test]
        fn any_bytes_give_clean_text_or_a_located_error(mark in 0..4usize, bytes: Vec<u8>) {
            let marks: [&[u8]; 4] = [b"", b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];
            match read(&[marks[mark], &bytes].concat()) {
                Ok(text) => assert!(!text.contains('\r') && !text.ends_with("\n\n"), "{text:?}"),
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
