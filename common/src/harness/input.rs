//! Finding an input, and turning its bytes into clean text.

use std::env;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::entry::Entry;
use crate::diagnostic::{locate, printable};
use crate::parse::error_at;

const LIMIT_MIB: usize = 256;

/// Where an input comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Example,
    Stdin,
    File(PathBuf),
}

impl Source {
    /// The user's own input. Only one that is not there at all falls back to the example.
    pub fn personal(entry: &Entry) -> Self {
        let path = input_path(entry.year, entry.day);
        let is_absent = matches!(path.try_exists(), Ok(false)) && check_links(&path).is_ok();
        if is_absent { Self::Example } else { Self::File(path) }
    }

    /// What errors call the input.
    pub(crate) fn file_name(&self) -> String {
        match self {
            Self::Example => "example".to_owned(),
            Self::Stdin => "<stdin>".to_owned(),
            Self::File(path) => printable(&path.to_string_lossy()),
        }
    }

    /// The clean text of what is not an example.
    pub(crate) fn read(&self) -> Result<String> {
        let Self::File(path) = self else { return text_of(Ok(io::stdin()), &self.file_name()) };
        read_text(path)
    }
}

/// Where the user's input for a puzzle belongs: under `AOC_INPUTS`, or else in the workspace's
/// `inputs`. Outside a workspace, that folder is looked for in the current one.
pub fn input_path(year: u16, day: u8) -> PathBuf {
    let inputs = match (env::var_os("AOC_INPUTS"), workspace_root()) {
        (Some(inputs), _) if !inputs.is_empty() => inputs.into(),
        (_, Some(root)) if env::current_dir().is_ok_and(|here| here != root) => root.join("inputs"),
        _ => PathBuf::from("inputs"),
    };
    inputs.join(year.to_string()).join(format!("{day:02}.txt"))
}

/// The top of the workspace that the current folder is in.
pub fn workspace_root() -> Option<PathBuf> {
    let manifests = ["Cargo.toml", "common/Cargo.toml", "runner/Cargo.toml"];
    let is_root = |folder: &&Path| manifests.iter().all(|file| folder.join(file).is_file());
    env::current_dir().ok()?.ancestors().find(is_root).map(Path::to_owned)
}

/// Fails if `path`, or a folder on the way to it, is a link that leads nowhere.
pub fn check_links(path: &Path) -> Result<()> {
    for link in path.ancestors() {
        if let (Ok(target), Ok(false)) = (link.read_link(), link.try_exists()) {
            let [link, target] = [link, &target].map(|it| printable(&it.to_string_lossy()));
            bail!("{link} is a link to {target}, which is not there");
        }
    }
    Ok(())
}

/// Reads a file as clean text, whatever editor or shell saved it.
pub fn read_text(path: &Path) -> Result<String> {
    check_links(path)?;
    text_of(File::open(path), &printable(&path.to_string_lossy()))
}

fn text_of(reader: io::Result<impl Read>, file_name: &str) -> Result<String> {
    let (text, malformed) = decode(reader).with_context(|| format!("cannot read {file_name}"))?;
    let text = clean(text);
    if let Some(place) = text.matches(char::REPLACEMENT_CHARACTER).next().filter(|_| malformed) {
        let message = "expected UTF-8, or UTF-16 with a BOM, found bytes that are neither";
        return Err(locate(error_at(place, message), file_name, &text));
    }
    Ok(text)
}

/// The text, and whether some bytes had to be replaced.
fn decode(reader: io::Result<impl Read>) -> Result<(String, bool)> {
    let mut bytes = Vec::new();
    reader?.take((LIMIT_MIB << 20) as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= LIMIT_MIB << 20, "it is over the limit of {LIMIT_MIB} MiB");
    // A large input may fit in memory only once, so UTF-8 stays where it is.
    let bytes = match String::from_utf8(bytes) {
        Ok(text) => return Ok((text, false)),
        Err(error) => error.into_bytes(),
    };
    let mut decoder = encoding_rs::UTF_8.new_decoder();
    let mut text = String::new();
    let mut rest = &bytes[..];
    let mut malformed = false;
    // The room is asked for here, since the decoder's own way would abort if there were none.
    loop {
        text.try_reserve_exact(rest.len() + size_of::<char>()).context("out of memory")?;
        let (result, read, has_replaced) = decoder.decode_to_string(rest, &mut text, true);
        malformed |= has_replaced;
        rest = &rest[read..];
        if result == encoding_rs::CoderResult::InputEmpty {
            return Ok((text, malformed));
        }
    }
}

/// Makes every line end `\n`, and drops the last one along with any blank lines after it.
/// Spaces stay, since some puzzles draw with them.
pub(crate) fn clean(text: impl Into<String>) -> String {
    let mut text = with_line_feeds(text.into());
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    let data = text.trim_end().len();
    if data == 0 {
        return String::new();
    }
    let end = text[data..].find('\n').map_or(text.len(), |line_end| data + line_end);
    text.truncate(end + rows_of_spaces(&text[..end], &text[end..]));
    text
}

/// Works in place, since a large input may fit in memory only once.
fn with_line_feeds(text: String) -> String {
    let mut bytes = text.into_bytes();
    let mut is_after_return = false;
    bytes.retain_mut(|byte| {
        let ends_crlf = is_after_return && *byte == b'\n';
        is_after_return = *byte == b'\r';
        if is_after_return {
            *byte = b'\n';
        }
        !ends_crlf
    });
    String::from_utf8(bytes).expect("only ASCII has changed")
}

/// How many bytes of the blank lines at the end are still part of a drawing. Such a row is told
/// from a stray line by being spaces only, and as wide as the row above.
fn rows_of_spaces(text: &str, blank_lines: &str) -> usize {
    let last = text.rsplit('\n').next().unwrap_or_default();
    let width = last.chars().count();
    let is_row = |line: &&str| line.len() == width && line.bytes().all(|byte| byte == b' ');
    let rows = blank_lines.split('\n').skip(1).take_while(is_row).count();
    let is_rectangle = || text.lines().all(|row| row.chars().count() == width);
    let is_drawing = || last.contains(' ') || text.contains(' ') && is_rectangle();
    if rows > 0 && is_drawing() { rows * (1 + width) } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> Result<String> {
        text_of(Ok(bytes), "file")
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
    fn a_drawing_keeps_its_last_rows_of_spaces() {
        for (saved, wanted) in [
            ("  |  \n  +-A\n     \n", "  |  \n  +-A\n     "),
            ("  |  \r\n  +-é\r\n     \r\n     \r\n\r\n", "  |  \n  +-é\n     \n     "),
            ("  |  \n  +-A\n \n\n", "  |  \n  +-A"),
            ("  |  \n  +-A\n\n     \n", "  |  \n  +-A"),
            ("| |\n+-+\n   \n", "| |\n+-+\n   "),
            ("a b\nc-d\n   \n", "a b\nc-d\n   "),
            ("a b\nc-d\n---\n", "a b\nc-d\n---"),
            ("long row\n1 2\n   \n", "long row\n1 2\n   "),
            ("abc\ndef\n   \n", "abc\ndef"),
            ("a b\nc-d\n\t\t\t\n", "a b\nc-d"),
            ("7\n \n", "7"),
            ("Player 1:\n9\n2\n \n", "Player 1:\n9\n2"),
        ] {
            assert_eq!(read(saved.as_bytes()).unwrap(), wanted);
        }
    }

    #[test]
    fn blank_text_is_empty() {
        assert_eq!(read(b" \t\r\n \n").unwrap(), "");
    }

    #[test]
    fn malformed_bytes_are_pointed_at() {
        let error = read(b"ok\r\nca\xe9").unwrap_err().to_string();
        assert!(error.starts_with("file:2:3: error: expected UTF-8"), "{error}");
    }

    #[test]
    fn an_endless_stream_meets_the_limit() {
        let error = text_of(Ok(io::repeat(b'1')), "file").unwrap_err();
        assert_eq!(format!("{error:#}"), "cannot read file: it is over the limit of 256 MiB");
    }
}
