//! The binary, end to end. This also covers the command line that all days share.

use std::fs;
use std::process::{Command, Stdio};

use tempfile::TempDir;

/// Runs the binary in a folder of its own, and gives its exit code, output and errors.
fn run(folder: &TempDir, arguments: &str, stdin: impl Into<Vec<u8>>) -> (i32, String, String) {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_day15"));
    command.current_dir(folder).env("AOC_INPUTS", "mine").args(arguments.split_whitespace());
    let output = command.write_stdin(stdin).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn folder_with_input(input: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::create_dir_all(folder.path().join("mine/2020")).unwrap();
    fs::write(folder.path().join("mine/2020/15.txt"), input).unwrap();
    folder
}

#[test]
fn with_no_input_it_solves_the_example_and_says_so() {
    let (code, out, err) = run(&TempDir::new().unwrap(), "", "");
    assert_eq!((code, &*out), (0, "Part 1: 436\nPart 2: 175594\n"));
    assert!(err.contains("example") && err.contains("15.txt"), "{err}");
}

#[test]
fn each_source_of_input_is_read() {
    let folder = folder_with_input("1,3,2\n");
    fs::write(folder.path().join("other.txt"), "2,1,3").unwrap();
    let utf16: Vec<u8> = "\u{feff}1,2,3\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (source, answer) in
        [("", "1\n"), ("--example", "436\n"), ("other.txt", "10\n"), ("-", "27\n")]
    {
        let ran = run(&folder, &format!("{source} --part 1"), utf16.clone());
        assert_eq!(ran, (0, answer.to_owned(), String::new()));
    }
}

#[test]
fn an_input_that_cannot_be_used_is_never_swapped_for_the_example() {
    let folder = folder_with_input("\n");
    for (arguments, cause) in [
        ("", "15.txt is empty"),
        ("missing.txt", "cannot read missing.txt"),
        ("mine", "cannot read mine"),
        ("-", "<stdin>:2:1: error: expected a number, found `x`\n  x\n  ^\n"),
    ] {
        let (code, out, err) = run(&folder, arguments, "0\nx");
        assert!(code == 1 && out.is_empty() && err.contains(cause), "{arguments}: {err}");
    }
}

#[test]
fn a_bad_command_line_exits_2() {
    let folder = TempDir::new().unwrap();
    for (arguments, cause) in [
        ("--turns 4000000001", "limit of 4,000,000,000"),
        ("--turns -5", "invalid value `-5` for --turns"),
        ("--part 3", "--part"),
        ("file.txt --example", "--example"),
    ] {
        let (code, out, err) = run(&folder, arguments, "");
        assert!(code == 2 && out.is_empty() && err.contains(cause), "{arguments}: {err}");
    }
}

#[test]
fn the_explanation_comes_before_the_answers() {
    assert!(run(&TempDir::new().unwrap(), "--help", "").1.contains("--explain"));
    let (_, out, _) = run(&TempDir::new().unwrap(), "--explain --turns 100_000", "");
    assert!(
        out.contains(
            "   4     0  6 was new\n   5     3  0 was spoken on turns 1 and 4: 4 - 1 = 3\n"
        )
    );
    assert!(out.contains("99970 more turns are left out"), "{out}");
    assert!(out.ends_with("\n\nPart 1: 436\nPart 2: 340\n"), "{out}");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for extra in [None, Some("--explain"), Some("--help")] {
        let (_, writer) = std::io::pipe().unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_day15"));
        command.args(["--example", "--turns=9"]).args(extra).stdout(Stdio::from(writer));
        let output = command.output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_lack_of_room_is_a_clear_error() {
    for (script, out, cause) in [
        ("$0 --example >/dev/full", "", "cannot write the answer"),
        ("$0 --example --explain >/dev/full", "", "cannot write the explanation"),
        ("$0 --example >/dev/full 2>&1", "", ""),
        ("$0 /dev/zero", "", "limit of 256 MiB"),
        ("ulimit -v 100000; $0 /dev/zero", "", "memory"),
        ("ulimit -v 100000; yes 1 | head -c 50000000 | $0 -", "", "memory"),
        ("ulimit -v 100000; yes é | head -c 30000001 | $0 -", "", "expected UTF-8"),
        ("ulimit -v 500000; $0 --example --turns 4000000000", "Part 1: 436\n", "MiB of memory"),
    ] {
        let mut shell = Command::new("sh");
        let output = shell.args(["-c", script, env!("CARGO_BIN_EXE_day15")]).output().unwrap();
        assert_eq!((output.status.code(), &*output.stdout), (Some(1), out.as_bytes()), "{script}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{script}: {output:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_example_runs_in_little_address_space() {
    for kibibytes in [100_000, 300_000, 530_000, 600_000, 1_100_000, 2_100_000] {
        let script = format!("ulimit -v {kibibytes}; exec \"$0\" --example");
        let mut shell = assert_cmd::Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_day15")]);
        shell.assert().success().stdout("Part 1: 436\nPart 2: 175594\n");
    }
}
