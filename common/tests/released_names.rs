//! Uses every name that `common::harness` has released, so that none can be lost or change its type.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Error, Result, anyhow};
use clap::{Arg, ArgMatches, Command};
use common::harness::{
    BadFlag, DayBinary, Outcome, Parsed, Problem, Question, Request, Source, StatusLine, bare,
    check_examples, check_links, day_arguments, describe, described, exit_code, input_path,
    is_answered_example, is_closed_pipe, note, printable, read_text, reason, redirect_progress,
    run_command, shared_arguments, wait, with_deep_stack, with_deep_stacks, workspace_root,
};
use common::{Entry, Example, Part};

common::day! { year: 2015, day: 1, examples: &[Example::new("ab").part1("3")], part1: str::len }

#[test]
fn the_renamed_items_do_what_they_did() {
    assert_eq!(bare(" 7 \n"), "7");
    assert_eq!(wait(90), "1m 30s");
    assert_eq!(describe(&anyhow!("no")), "error: no");
    assert_eq!(reason(&anyhow!("no")), "no");
    assert_eq!(describe(&described("f:1:1: error: no".to_owned())), "f:1:1: error: no");

    let bad_flag = Outcome::Failed(BadFlag("no".to_owned()).into());
    assert_eq!(bad_flag.words(), ("flag", "no".to_owned()));
    assert_eq!(Outcome::from_words("answer", "7").into_answer(Part::One).unwrap(), "7");
}

#[test]
fn the_functions_keep_their_signatures() {
    let _: fn(&Path) -> Result<()> = check_links;
    let _: fn(&Entry) -> Vec<Arg> = day_arguments;
    let _: fn(Result<ExitCode>) -> ExitCode = exit_code;
    let _: fn(u16, u8) -> PathBuf = input_path;
    let _: fn(&Entry, &str) -> bool = is_answered_example;
    let _: fn(&Error) -> bool = is_closed_pipe;
    let _: fn(String) = note;
    let _: fn(&str) -> String = printable;
    let _: fn(&Path) -> Result<String> = read_text;
    let _: fn(fn(&str)) = redirect_progress;
    let _: fn(Command) -> ExitCode = |command| run_command(command, |_| Ok(ExitCode::SUCCESS));
    let _: fn() -> [Arg; 2] = shared_arguments;
    let _: fn(fn() -> u8) -> u8 = with_deep_stack;
    let _: fn(fn() -> u8) -> u8 = with_deep_stacks;
    let _: fn() -> Option<PathBuf> = workspace_root;
}

#[test]
fn the_methods_keep_their_signatures() {
    let _ = DayBinary { path: PathBuf::new(), year: 2015, day: 1 };
    let _: fn(&DayBinary) -> Result<bool> = DayBinary::is_input_an_example;
    let _: fn(&DayBinary, Part) -> Result<usize> = DayBinary::check_examples;
    let _: fn(&DayBinary, Part) -> Result<String> = DayBinary::answer;

    let _: fn(&'static Entry, &ArgMatches) -> Request<'static> = Request::from_shared_arguments;
    let _: fn(&'static Entry, &ArgMatches) -> Request<'static> = Request::from_day_arguments;

    let _ = [Source::Example, Source::Stdin, Source::File(PathBuf::new())];
    let _: fn(&Entry) -> Source = Source::personal;

    let _ = StatusLine::default();
    let _: fn() -> bool = StatusLine::is_seen;
    let _: fn(&mut StatusLine, &str) = StatusLine::show;
}

#[test]
fn a_request_still_leads_to_an_outcome() -> Result<()> {
    let request = Request::new(&ENTRY, Source::Example, Some(Part::One));
    request.check_text()?;
    assert_eq!(request.source, Source::Example);
    assert!(!request.changes(Part::One));

    let example: Problem = request.problems()?.remove(0);
    assert_eq!(example.parts, [Part::One]);
    assert_eq!(example.declared(Part::One), Some("3"));

    let Question { file_name, text, example_flags, flags } = example.question;
    let problem = Problem::new(example.entry, Question { file_name, text, example_flags, flags })?;
    let parsed: Parsed = problem.parse()?;
    assert!(parsed.alternatives().is_empty());
    assert!(matches!(parsed.solve(Part::One), Outcome::Answer(answer) if answer == "3"));
    assert!(matches!(parsed.solve(Part::Two), Outcome::Absent));
    assert!(matches!(parsed.solve_with("other", Part::One), Outcome::Unsolved(_)));

    let solve = |problem: &Problem| problem.parse().unwrap().solve(Part::One);
    assert_eq!(check_examples(request.entry, Part::One, solve)?, 1);
    Ok(())
}
