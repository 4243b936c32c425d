//! How a run ends or pauses: a timeout, Ctrl-C, Ctrl-Z and a closed pipe.

use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use serde_json::Value;

use crate::sandbox::{Ran, Sandbox, eventually};

/// The action that switches to the alternate screen and hides the cursor.
const ANIMATION: &str = "mutter \x1b[?1049h\x1b[?25l";
/// The codes with which the runner undoes [`ANIMATION`].
const RESTORED: &str = "\x1b[?1049l\x1b[?25h\x1b[0m";
/// The action that starts a process, and writes its id in the file `child`.
const SPAWN: &str = "shell sleep 600 & echo $! >child";

/// Starts the runner, and returns once its day is hanging.
fn start(sandbox: &Sandbox, arguments: &str) -> Child {
    let mut command = sandbox.process(&sandbox.runner);
    command.args(arguments.split(' ')).stdout(Stdio::piped()).stderr(Stdio::piped());
    // As under a shell, so that Ctrl-Z stops it.
    let runner = command.process_group(0).spawn().unwrap();
    eventually(|| sandbox.path("hanging").metadata().is_ok_and(|file| file.len() > 0));
    runner
}

/// Sends the runner a signal, such as `TERM`.
fn signal(name: &str, runner: &Child) {
    let kill = format!("kill -{name} {}", runner.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

/// The state of the process whose id is in `file`: `T` if stopped, and `Z` if it has ended.
fn state(sandbox: &Sandbox, file: &str) -> char {
    let stat = fs::read_to_string(format!("/proc/{}/stat", sandbox.read(file).trim()));
    stat.ok().and_then(|stat| stat.rsplit_once(") ")?.1.chars().next()).unwrap_or('Z')
}

#[test]
fn a_timeout_ends_what_the_day_started_and_gives_the_terminal_back() {
    let sandbox = Sandbox::with_script(&format!("1: {SPAWN}; {ANIMATION}; print; hang"));
    let ran = sandbox.run("day01 --timeout 2");
    ran.on_stdout(1, "timed out").on_stderr(1, &format!("\n{RESTORED}"));
    eventually(|| state(&sandbox, "child") == 'Z');
}

#[test]
fn a_day_that_tidies_up_gets_nothing_added() {
    let codes = "\x1b[?1049h\x1b[31mred\x1b[?1049l\x1b[0m";
    assert_eq!(
        Sandbox::with_script(&format!("1: print {codes}")).run("day01").err,
        format!("{codes}\n")
    );
}

#[test]
fn nothing_outlives_a_runner_that_is_ended() {
    for name in ["TERM", "KILL"] {
        let sandbox = Sandbox::with_script(&format!("1: {SPAWN}; {ANIMATION}\n2: hang"));
        let runner = start(&sandbox, "day01");
        assert_ne!(state(&sandbox, "child"), 'Z');
        signal(name, &runner);
        assert_eq!(runner.wait_with_output().unwrap().status.code(), None);
        eventually(|| [state(&sandbox, "hanging"), state(&sandbox, "child")] == ['Z'; 2]);
    }
}

#[test]
fn a_runner_that_is_ended_gives_the_terminal_back() {
    use std::io::{BufRead, BufReader};

    let sandbox = Sandbox::with_script(&format!("1: {ANIMATION}; print; hang"));
    let mut runner = start(&sandbox, "day01");
    let mut lines = BufReader::new(runner.stderr.take().unwrap()).lines();
    lines.next();
    signal("TERM", &runner);
    assert_eq!(lines.next().unwrap().unwrap(), RESTORED);
    runner.wait().unwrap();
}

#[test]
fn time_spent_stopped_does_not_count() {
    let sandbox = Sandbox::with_script("1: await go");
    let runner = start(&sandbox, "day01 --timeout 4 --format json");
    signal("TSTP", &runner);
    eventually(|| state(&sandbox, "hanging") == 'T');
    thread::sleep(Duration::from_secs(5));
    sandbox.write("go", "");
    signal("CONT", &runner);
    let day: Value = serde_json::from_slice(&runner.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(day["parts"][0]["answer"], "fine", "{day}");
    assert!(day["parts"][0]["ns"].as_u64().unwrap() < 5_000_000_000, "{day}");
}

#[test]
fn a_day_that_prints_for_ever_ends_with_its_reader() {
    let run_until_reader_leaves = |script| {
        let sandbox = Sandbox::with_script(script);
        let pipeline = "{ \"$0\" day01 --save 2>&1; echo $? >code; } | head -n 3";
        Ran::of(sandbox.shell(pipeline).timeout(Duration::from_secs(120))).on_stdout(0, "parse");
        assert_eq!(sandbox.read("code"), "0\n");
        sandbox
    };
    assert_eq!(run_until_reader_leaves("1: flood\n2: shell echo 2 >ran").read("ran"), "2\n");
    let saved = run_until_reader_leaves("1: fine\n2: flood");
    assert_eq!(saved.read_json("inputs/2023/01.answers")["part1"], "fine");
}

#[test]
fn ctrl_z_with_no_shell_above_stops_nothing() {
    // The shell's parent is the worker, and the fourth field of its `stat` is the runner.
    let script = "1: shell kill -TSTP $(cut -d ' ' -f 4 /proc/$PPID/stat); sleep 200000";
    let sandbox = Sandbox::with_script(script);
    let mut command = sandbox.shell("exec setsid \"$0\" day01");
    Ran::of(command.timeout(Duration::from_secs(60))).on_stdout(0, "fine  unchecked");
}

#[test]
fn a_terminal_that_is_left_raw_is_put_right() {
    use std::os::fd::FromRawFd;

    let (mut outer, mut inner) = (0, 0);
    let null = std::ptr::null_mut();
    #[allow(unsafe_code)]
    // SAFETY: The call fills in two descriptors, which then have no other owner.
    let [_outer, terminal] = unsafe {
        assert_eq!(libc::openpty(&mut outer, &mut inner, null, null.cast(), null.cast()), 0);
        [outer, inner].map(|descriptor| fs::File::from_raw_fd(descriptor))
    };
    let sandbox = Sandbox::with_script("1: shell stty raw </dev/tty && stty -g </dev/tty >raw");
    let script = "stty -g >before; \"$0\" day01 >report 2>&0; stty -g >after";
    let mut command = sandbox.process("setsid".as_ref());
    command.args(["--ctty", "sh", "-c", script]).arg(&sandbox.runner).stdin(terminal);
    assert!(command.status().unwrap().success());
    assert_ne!(sandbox.read("raw"), sandbox.read("before"));
    assert_eq!(sandbox.read("after"), sandbox.read("before"));
}
