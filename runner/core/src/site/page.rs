//! What we take from a puzzle's page. Its prose is not kept.

use anyhow::{Context, Result};
use harness::PerPart;
use html5gum::Token;

use super::html::{find_element, is_start_tag, one_line_text, preformatted_text, tokenize};

/// All of it is the site's text, and is not escaped yet.
#[derive(Debug, PartialEq)]
pub struct Page {
    pub title: String,
    /// The code blocks in the text of part 1.
    pub code_blocks: Vec<String>,
    /// The answers that the page shows as accepted.
    pub accepted: PerPart<Option<String>>,
}

impl Page {
    /// Fails if `html` is not the page of a puzzle for that day of December.
    pub fn read(html: &str, day: u8) -> Result<Self> {
        let tokens = tokenize(html);
        let unknown = "it does not look like this puzzle's page";
        let first = find_element(&tokens, "article").context(unknown)?;
        let first_heading = heading(first.inside).context(unknown)?;
        let title = first_heading.strip_prefix(&format!("Day {day}: ")).context(unknown)?;

        let mut accepted = PerPart { part1: accepted_answer(first.after), part2: None };
        if let Some(second) = find_element(first.after, "article")
            && heading(second.inside).is_some_and(|heading| heading == "Part Two")
        {
            accepted.part2 = accepted_answer(second.after);
        }
        Ok(Self { title: title.to_owned(), code_blocks: code_blocks(first.inside), accepted })
    }
}

/// The words between the dashes of an article's heading, such as `--- Day 5: Title ---`.
fn heading(article: &[Token]) -> Option<String> {
    let heading = one_line_text(find_element(article, "h2")?.inside);
    Some(heading.strip_prefix("--- ")?.strip_suffix(" ---")?.to_owned())
}

/// Reads `<p>Your puzzle answer was <code>X</code>.</p>`, if that comes right after an article.
fn accepted_answer(after_article: &[Token]) -> Option<String> {
    let first_tag = after_article.iter().find(|token| matches!(token, Token::StartTag(_)))?;
    if !is_start_tag(first_tag, "p") {
        return None;
    }
    let paragraph = find_element(after_article, "p")?.inside;
    if !one_line_text(paragraph).starts_with("Your puzzle answer was") {
        return None;
    }
    let answer = preformatted_text(find_element(paragraph, "code")?.inside).trim().to_owned();
    if answer.is_empty() { None } else { Some(answer) }
}

/// The text of each `<pre>`. One with a control code in it is left out: it is no example, and `cat`
/// would hand the code to a terminal.
fn code_blocks(article: &[Token]) -> Vec<String> {
    let is_control_code = |it: char| it.is_control() && !matches!(it, '\n' | '\t');
    let mut blocks = Vec::new();
    let mut rest = article;
    while let Some(element) = find_element(rest, "pre") {
        let block = preformatted_text(element.inside);
        if !block.contains(is_control_code) && !block.trim().is_empty() {
            blocks.push(block.trim_end_matches('\n').to_owned() + "\n");
        }
        rest = element.after;
    }
    blocks
}

#[cfg(test)]
mod tests {
    use harness::Part;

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
        assert_eq!(page.code_blocks[0], " a>b \"\n'\nc\n");
        let page = Page::read(&FIRST.replace("&gt;", "&#27;"), 5).unwrap();
        assert_eq!(page.code_blocks, ["other\n"]);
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
            assert_eq!(Part::BOTH.map(|part| page.accepted[part].as_deref()), wanted, "{rest}");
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
