//! HTML as a flat list of tags and text, which is all that the site's pages need.

use html5gum::{DefaultEmitter, Token, Tokenizer};
use itertools::Itertools;

/// An element that was found among some tokens.
pub struct Element<'a> {
    /// The tokens between its two tags.
    pub inside: &'a [Token],
    /// The tokens that follow its end tag.
    pub after: &'a [Token],
}

pub fn tokenize(html: &str) -> Vec<Token> {
    let mut emitter = DefaultEmitter::default();
    // With this, what a script or a style holds is read as text, and not as tags.
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(html, emitter).flatten().collect()
}

pub fn is_start_tag(token: &Token, name: &str) -> bool {
    matches!(token, Token::StartTag(tag) if **tag.name == *name.as_bytes())
}

fn is_end_tag(token: &Token, name: &str) -> bool {
    matches!(token, Token::EndTag(tag) if **tag.name == *name.as_bytes())
}

/// The first element of that name. `None` if there is none, or if it is never closed.
pub fn find_element<'a>(tokens: &'a [Token], name: &str) -> Option<Element<'a>> {
    let start = tokens.iter().position(|token| is_start_tag(token, name))?;
    let rest = &tokens[start + 1..];
    let end = rest.iter().position(|token| is_end_tag(token, name))?;
    Some(Element { inside: &rest[..end], after: &rest[end + 1..] })
}

/// The text as it is laid out in a `<pre>`, with its entities decoded.
pub fn preformatted_text(tokens: &[Token]) -> String {
    let mut text = String::new();
    for token in tokens {
        if let Token::String(bytes) = token {
            text += &String::from_utf8_lossy(bytes);
        } else if is_start_tag(token, "br") {
            text.push('\n');
        }
    }
    text.replace('\u{a0}', " ")
}

/// The text on one line, with single spaces.
pub fn one_line_text(tokens: &[Token]) -> String {
    preformatted_text(tokens).split_whitespace().join(" ")
}
