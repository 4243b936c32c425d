//! HTML as a flat list of tags and text, which is all that the site's pages need.

use html5gum::{DefaultEmitter, Token, Tokenizer};
use itertools::Itertools;

pub fn tokens(html: &str) -> Vec<Token> {
    let mut emitter = DefaultEmitter::default();
    // What a script or a style holds is then text, and not tags.
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(html, emitter).flatten().collect()
}

pub fn opens(token: &Token, name: &str) -> bool {
    matches!(token, Token::StartTag(tag) if **tag.name == *name.as_bytes())
}

/// What the first element of that name holds, if it is closed, and what follows it.
pub fn element<'a>(tokens: &'a [Token], name: &str) -> Option<(&'a [Token], &'a [Token])> {
    let rest = &tokens[tokens.iter().position(|token| opens(token, name))? + 1..];
    let closes = |it: &Token| matches!(it, Token::EndTag(tag) if **tag.name == *name.as_bytes());
    let end = rest.iter().position(closes)?;
    Some((&rest[..end], &rest[end + 1..]))
}

/// The text as it is laid out in a `<pre>`, with its entities decoded.
pub fn text(tokens: &[Token]) -> String {
    let texts = tokens.iter().map(|token| match token {
        Token::String(text) => String::from_utf8_lossy(text),
        _ => if opens(token, "br") { "\n" } else { "" }.into(),
    });
    texts.collect::<String>().replace('\u{a0}', " ")
}

/// The text on one line, with single spaces.
pub fn words(tokens: &[Token]) -> String {
    text(tokens).split_whitespace().join(" ")
}
