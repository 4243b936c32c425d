//! What we take from a puzzle's page. Its prose is not kept.

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use common::Part;
use html5gum::Token;

use super::html::{element, opens, text, tokens, words};

/// The least [`likeness`] of an example to an input. Most pages with no example have no block that
/// reaches it, and nearly every example does.
const LIKE_ENOUGH: f64 = 0.6;

/// All of it is the site's text, and is not escaped yet.
#[derive(Debug, PartialEq)]
pub struct Page {
    pub title: String,
    /// Those of part 1.
    code_blocks: Vec<String>,
    accepted: [Option<String>; 2],
}

impl Page {
    pub fn read(html: &str, day: u8) -> Result<Self> {
        let tokens = tokens(html);
        let unknown = "it does not look like this puzzle's page";
        let (first, after_first) = element(&tokens, "article").context(unknown)?;
        let title =
            heading(first).strip_prefix(&format!("Day {day}: ")).context(unknown)?.to_owned();
        let second = element(after_first, "article").filter(|(it, _)| heading(it) == "Part Two");
        let accepted = [answer(after_first), second.and_then(|(_, after)| answer(after))];
        Ok(Self { title, code_blocks: code_blocks(first), accepted })
    }

    /// A guess: the first of the blocks that are most like the input. With no input, the first.
    pub fn example(&self, input: Option<&str>) -> Option<&str> {
        let score = |block| input.map_or(1.0, |input| likeness(block, input));
        let scored = self.code_blocks.iter().map(|block| (block.as_str(), score(block)));
        let (best, score) =
            scored.reduce(|best, next| if next.1 > best.1 { next } else { best })?;
        (score >= LIKE_ENOUGH).then_some(best)
    }

    pub fn accepted(&self, part: Part) -> Option<&str> {
        self.accepted[part as usize - 1].as_deref()
    }
}

/// The words of `--- Day 5: Title ---`.
fn heading(article: &[Token]) -> String {
    let heading = element(article, "h2").map(|(heading, _)| words(heading)).unwrap_or_default();
    let bare = heading.strip_prefix("--- ").and_then(|rest| rest.strip_suffix(" ---"));
    bare.unwrap_or_default().to_owned()
}

/// From `<p>Your puzzle answer was <code>X</code>.</p>`, if that comes right after an article.
fn answer(after_article: &[Token]) -> Option<String> {
    let first_tag = after_article.iter().find(|token| matches!(token, Token::StartTag(_)))?;
    let (paragraph, _) = element(after_article, "p")?;
    let answer = text(element(paragraph, "code")?.0).trim().to_owned();
    let is_there = opens(first_tag, "p") && !answer.is_empty();
    (is_there && words(paragraph).starts_with("Your puzzle answer was")).then_some(answer)
}

/// A block with a control code in it is no example, and `cat` would hand the code to a terminal.
fn code_blocks(mut article: &[Token]) -> Vec<String> {
    let mut blocks = Vec::new();
    while let Some((block, rest)) = element(article, "pre") {
        let block = text(block);
        let is_control_code = |it: char| it.is_control() && !matches!(it, '\n' | '\t');
        if !block.contains(is_control_code) && !block.trim().is_empty() {
            blocks.push(block.trim_end_matches('\n').to_owned() + "\n");
        }
        article = rest;
    }
    blocks
}

/// The share of their kinds of character that two texts have in common. All digits are one kind,
/// and so are all small letters, and all capitals.
fn likeness(one: &str, other: &str) -> f64 {
    let kind = |character| match character {
        '0'..='9' => '0',
        'a'..='z' => 'a',
        'A'..='Z' => 'A',
        other => other,
    };
    let [one, other]: [BTreeSet<char>; 2] =
        [one, other].map(|text| text.lines().flat_map(str::chars).map(kind).collect());
    one.intersection(&other).count() as f64 / one.union(&other).count() as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST: &str = "<script>'<article>'</script><article class=\"day-desc\">\
        <h2>--- Day 5: <span>Q &amp; A</span> --- Again ---</h2><p>See <code>7</code>:</p>\
        <pre><code> a&gt;<em>b</em>&nbsp;&quot;<br/>&apos;&#xa;c</code></pre><pre>other</pre></article>";
    const SECOND: &str = "<article><h2 id=\"part2\">--- Part Two ---</h2></article>";

    fn was(answer: &str) -> String {
        format!("\n<p>Your puzzle answer was <code>{answer}</code>.</p>")
    }

    #[test]
    fn the_title_and_the_first_code_block_are_text() {
        let page = Page::read(FIRST, 5).unwrap();
        assert_eq!(page.title, "Q & A --- Again");
        assert_eq!(page.example(None).unwrap(), " a>b \"\n'\nc\n");
        let page = Page::read(&FIRST.replace("&gt;", "&#27;"), 5).unwrap();
        assert_eq!(page.code_blocks, ["other\n"]);
    }

    #[test]
    fn the_example_is_the_first_of_the_blocks_most_like_the_input() {
        let code_blocks = ["#.\n", "1 -> b\n", "x=1, y=2\n", "z=3, w=4\n"].map(String::from).into();
        let page = Page { title: String::new(), code_blocks, accepted: [None, None] };
        for (input, example) in
            [("a=10, b=-7\nc=0, d=5", Some("x=1, y=2\n")), ("..#", Some("#.\n")), ("ABC", None)]
        {
            assert_eq!(page.example(Some(input)), example);
        }
    }

    #[test]
    fn an_answer_belongs_to_the_article_just_before_it() {
        let input = "<p>Your puzzle input is <code>9</code>.</p>";
        for (rest, wanted) in [
            (format!("{}{SECOND}{}", was("1"), was("a&lt;b")), [Some("1"), Some("a<b")]),
            (format!("{}{SECOND}{input}", was("1")), [Some("1"), None]),
            (format!("{SECOND}{}", was("2")), [None, Some("2")]),
            (format!("{}<article><h2>News</h2></article>{}", was(" "), was("2")), [None, None]),
            ("<p>Your puzzle answer was <code>12".to_owned(), [None, None]),
        ] {
            let page = Page::read(&format!("{FIRST}{rest}"), 5).unwrap();
            assert_eq!(Part::BOTH.map(|part| page.accepted(part)), wanted, "{rest}");
        }
    }

    #[test]
    fn another_page_is_an_error() {
        for html in ["", "<article>", "<article><h2>Day 5: No Dashes</h2></article>"] {
            assert!(Page::read(html, 5).is_err(), "{html}");
        }
        assert!(Page::read(FIRST, 15).is_err());
    }
}
