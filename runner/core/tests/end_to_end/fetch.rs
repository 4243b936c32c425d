//! `fetch`, and the cookie and the client that it shares with `submit`.

use crate::sandbox::{COOKIE, Ran, Sandbox};

const INPUT: &str = "inputs/2023/02.txt";

#[test]
fn the_input_is_saved_byte_for_byte_and_asked_for_once() {
    let sandbox = Sandbox::new();
    sandbox.write(".curlrc", "header = \"X-From: curlrc\"\n");
    sandbox.site.replies(200, " <é>\r\n\r\n1");
    Ran::of(sandbox.command("fetch day02").env("AOC_CONTACT", "me@example.com")).ends(0, "Saved");
    sandbox.run("fetch day02").ends(0, "already there");
    assert_eq!(sandbox.read(INPUT), " <é>\r\n\r\n1");

    let [request] = &sandbox.site.requests()[..] else { panic!("not one request") };
    assert!(request.starts_with("GET /2023/day/2/input "), "{request}");
    assert!(request.contains(&format!("\r\nCookie: session={COOKIE}\r\n")));
    assert!(
        request.contains("User-Agent: aoc-workspace-runner/")
            && request.contains("(me@example.com)")
    );
    assert!(!request.contains("curlrc"));
}

#[test]
fn nothing_but_a_whole_input_is_saved() {
    let sandbox = Sandbox::new();
    let fails = |reason| {
        let sent = sandbox.site.requests().len();
        sandbox.run("fetch day02").ends(1, reason);
        assert_eq!((sandbox.site.requests().len(), sandbox.snapshot()), (sent + 1, vec![]));
    };
    for (status, body, reason) in [
        (302, "", "To get a new one"),
        (400, "", "To get a new one"),
        (400, "Please log in to get your puzzle input.", "To get a new one"),
        (500, "", "or the site itself"),
        (404, "404 Not Found", "still locked"),
        (503, "", "status 503"),
        (200, "<a>[Log In]</a>", "To get a new one"),
        (200, "<!DOCTYPE html>\n", "not an input"),
        (200, "\u{feff}<!-- -->\n<BODY>Sorry", "not an input"),
        (200, "", "not an input"),
        (200, &"1".repeat(17 << 20), "limit of 16 MiB"),
    ] {
        sandbox.site.replies(status, body);
        fails(reason);
    }
    for head in
        ["Content-Length: 99\r\n\r\n1\n", "Transfer-Encoding: chunked\r\n\r\n2\r\n1\n\r\n", "\r\n1"]
    {
        sandbox.site.sends(&format!("HTTP/1.1 200 OK\r\n{head}"));
        fails("cut off");
    }
    sandbox.site.sends("");
    fails("the request failed");
}

#[test]
fn the_cookie_is_found_however_it_was_pasted() {
    for place in ["AOC_SESSION", "ADVENT_OF_CODE_SESSION", ".adventofcode.session"] {
        let sandbox = Sandbox::new();
        sandbox.site.replies(200, "1\n");
        let (mut command, pasted) = (sandbox.command("fetch day02"), " session=AB12\r\n");
        command.env("AOC_SESSION", "");
        if place.starts_with('.') {
            sandbox.write(place, pasted);
        } else {
            command.env(place, pasted);
        }
        Ran::of(&mut command).ends(0, "Saved");
        assert!(sandbox.site.requests()[0].contains("Cookie: session=AB12\r\n"));
    }
}

#[test]
fn a_bad_setting_sends_nothing() {
    let sandbox = Sandbox::new();
    for (variable, value, reason) in [
        ("AOC_SESSION", "", "no session cookie. To get a new one"),
        ("AOC_SESSION", &format!("{COOKIE}\"\nverbose"), "malformed"),
        ("AOC_CONTACT", "me\r\nX-Other: 1", "one line"),
        ("PATH", "empty", "cannot run curl"),
    ] {
        sandbox.refuses(sandbox.command("fetch day02").env(variable, value), reason);
    }
    sandbox.write("file", "");
    sandbox.refuses(sandbox.command("fetch day02").env("AOC_INPUTS", "file"), "cannot look for");
    // With no curl to be found, nothing could be sent even if the check failed.
    let mut command = sandbox.command("fetch day02");
    sandbox.refuses(command.env("PATH", "empty").env("AOC_URL", "http://site.invalid"), "loopback");
}

#[cfg(unix)]
#[test]
fn curl_gets_the_cookie_on_standard_input_only() {
    let sandbox = Sandbox::new();
    sandbox.write("spy", "#!/bin/sh\n{ echo \"$@\"; env; } >visible; cat >stdin; exit 7\n");
    // Copied by another process, since a file that this one has had open may be too busy to run.
    let install = ["-m", "755", "spy", "curl"];
    std::process::Command::new("install")
        .args(install)
        .current_dir(sandbox.path(""))
        .status()
        .unwrap();
    let path = format!("{}:/usr/bin:/bin", sandbox.path("").display());
    Ran::of(sandbox.command("fetch day02").env("PATH", path)).ends(1, "the request failed");
    assert!(sandbox.read("stdin").contains(COOKIE) && !sandbox.read("visible").contains(COOKIE));
}
