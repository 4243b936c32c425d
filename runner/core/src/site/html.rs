//! HTML as a flat list of tags and text, which is all that the site's pages need.

use html5gum::{DefaultEmitter, Token, Tokenizer};
use itertools::Itertools;

#[derive(PartialEq)]
pub enum Piece {
    Open(String),
    Close(String),
    /// With its entities decoded.
    Text(String),
}

pub fn pieces(html: &str) -> Vec<Piece> {
    let mut emitter = DefaultEmitter::default();
    // What a script or a style holds is then text, and not tags.
    emitter.naively_switch_states(true);
    let string = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let tokens = Tokenizer::new_with_emitter(html, emitter).flatten();
    let pieces = tokens.filter_map(|token| match token {
        Token::StartTag(tag) => Some(Piece::Open(string(&tag.name))),
        Token::EndTag(tag) => Some(Piece::Close(string(&tag.name))),
        Token::String(text) => Some(Piece::Text(string(&text))),
        _ => None,
    });
    pieces.collect()
}

/// What the first element of that name holds, if it is closed, and what follows it.
pub fn element<'a>(pieces: &'a [Piece], name: &str) -> Option<(&'a [Piece], &'a [Piece])> {
    let start = pieces.iter().position(|it| matches!(it, Piece::Open(tag) if tag == name))? + 1;
    let rest = &pieces[start..];
    let end = rest.iter().position(|it| matches!(it, Piece::Close(tag) if tag == name))?;
    Some((&rest[..end], &rest[end + 1..]))
}

/// The text as it is laid out in a `<pre>`.
pub fn text(pieces: &[Piece]) -> String {
    let texts = pieces.iter().map(|piece| match piece {
        Piece::Text(text) => text,
        Piece::Open(tag) if tag == "br" => "\n",
        _ => "",
    });
    texts.collect::<String>().replace('\u{a0}', " ")
}

/// The text on one line, with single spaces.
pub fn words(pieces: &[Piece]) -> String {
    text(pieces).split_whitespace().join(" ")
}
