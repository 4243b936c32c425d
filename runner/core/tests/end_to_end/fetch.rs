//! `fetch`, and the cookie and the client that it shares with `submit`.

use crate::sandbox::{COOKIE, Ran, Sandbox};

const INPUT: &str = "inputs/2023/02.txt";

#[test]
fn the_input_is_saved_byte_for_byte_and_asked_for_once() {
    let sandbox = Sandbox::new();
    sandbox.write(".curlrc", "header = \"X-From: curlrc\"\n");
    sandbox.site.replies(200, " <é>\r\n\r\n1");
    Ran::of(sandbox.command("fetch day02").env("AOC_CONTACT", "me@example.com"))
        .on_stdout(0, "Saved");
    sandbox.run("fetch day02").on_stdout(0, "already there");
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
        sandbox.run("fetch day02").on_stderr(1, reason);
        assert_eq!(sandbox.site.requests().len(), sent + 1);
        let empty_folders = ["inputs", "inputs/2023"].map(|path| (sandbox.path(path), None));
        assert_eq!(sandbox.snapshot(), empty_folders);
    };
    for (status, body, reason) in [
        (302, "", "To get a new one"),
        (400, "", "To get a new one"),
        (400, "Please log in to get your puzzle input.", "To get a new one"),
        (500, "", "the site itself has a fault"),
        (404, "404 Not Found", "still locked"),
        (503, "", "status 503"),
        (200, "<a>[Log In]</a>", "To get a new one"),
        (200, "", "not an input"),
        (200, &"1".repeat(17 << 20), "limit of 16 MiB"),
    ] {
        sandbox.site.replies(status, body);
        fails(reason);
    }
    for head in
        ["Content-Length: 99\r\n\r\n1\n", "Transfer-Encoding: chunked\r\n\r\n2\r\n1\n\r\n", "\r\n1"]
    {
        sandbox.site.sends(format!("HTTP/1.1 200 OK\r\n{head}"));
        fails("cut off");
    }
    for (head, body, reason) in [
        (
            "Content-Type: Text/HTML; charset=utf-8",
            &b"Sorry\n"[..],
            "text/html; charset=utf-8, not an input",
        ),
        ("Content-Type: application/problem+json", b"{}\n", "not an input"),
        ("Content-Type: application/gzip", b"1\n", "not an input"),
        ("Content-Encoding: gzip", b"\x1f\x8b\n", "the site sent"),
        ("X-Undeclared: gzip", b"\x1f\x8b\n", "no text"),
    ] {
        sandbox
            .site
            .sends([format!("HTTP/1.1 200 OK\r\n{head}\r\n\r\n").as_bytes(), body].concat());
        fails(reason);
    }
    sandbox.site.sends("");
    fails("the request failed");
}

#[test]
fn only_the_body_is_saved_whatever_it_looks_like() {
    let sandbox = Sandbox::new();
    sandbox.site.sends(
        "HTTP/1.1 103 Hints\r\nLink: x\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type: text/plain\r\n\
         Transfer-Encoding: chunked\r\n\r\n6\r\n<html>\r\n0\r\nX-Trailer: 1\r\n\r\n",
    );
    sandbox.run("fetch day02").on_stdout(0, "Saved");
    assert_eq!(sandbox.read(INPUT), "<html>");
}

#[test]
fn a_blank_file_is_replaced_but_not_one_that_is_saved_meanwhile() {
    let sandbox = Sandbox::new().with(INPUT, "\u{feff} \r\n");
    sandbox.site.replies(200, "theirs\n");
    let ran = sandbox.run_and_meanwhile("fetch day02", || sandbox.write(INPUT, "mine"));
    ran.on_stdout(0, "saved in the meantime");
    assert_eq!((&*sandbox.read(INPUT), sandbox.snapshot().len()), ("mine", 3));

    sandbox.write(INPUT, "\u{feff} \r\n");
    sandbox.run("fetch day02").on_stdout(0, "Saved");
    assert_eq!(sandbox.read(INPUT), "theirs\n");
}

#[test]
fn the_user_agent_says_whose_tool_it_is() {
    let sandbox = Sandbox::with_workspace();
    sandbox.site.replies(200, "1\n");
    assert_eq!(sandbox.run("fetch 1").err.matches("Set AOC_CONTACT").count(), 1);
    sandbox.write("Cargo.toml", "[workspace.package]\nrepository = 'https://example.com/aoc'");
    assert_eq!(sandbox.run("fetch 2").err, "");
    Ran::of(sandbox.command("fetch 3").env("AOC_CONTACT", "me@example.com")).on_stdout(0, "Saved");
    let requests = sandbox.site.requests();
    assert!(requests[1].contains(" (https://example.com/aoc)\r\n"));
    assert!(requests[2].contains(" (https://example.com/aoc; me@example.com)\r\n"));
}

#[test]
fn the_cookie_is_found_however_it_was_pasted() {
    for place in [
        "AOC_SESSION",
        "ADVENT_OF_CODE_SESSION",
        ".adventofcode.session",
        ".config/adventofcode.session",
        #[cfg(target_os = "macos")]
        "Library/Application Support/adventofcode.session",
        #[cfg(not(target_os = "macos"))]
        "settings/adventofcode.session",
    ] {
        let sandbox = Sandbox::new();
        let (mut command, pasted) = (sandbox.command("fetch day02"), " session=AB12\r\n");
        command.env("AOC_SESSION", "");
        command.envs(["XDG_CONFIG_HOME", "APPDATA"].map(|it| (it, sandbox.path("settings"))));
        if place.contains('.') {
            sandbox.write(place, pasted);
        } else {
            command.env(place, pasted);
        }
        sandbox.site.replies(400, "");
        let refusal = Ran::of(&mut command).on_stderr(1, "may have expired").err.clone();
        assert!(refusal.contains(&format!("{place}, which may have expired")), "{refusal}");
        sandbox.site.replies(200, "1\n");
        Ran::of(&mut command).on_stdout(0, "Saved");
        assert!(sandbox.site.requests()[0].contains("Cookie: session=AB12\r\n"));
    }
}

#[test]
fn a_bad_setting_sends_nothing() {
    let sandbox = Sandbox::with_script("");
    for (variable, value, reason) in [
        ("AOC_SESSION", "", "no session cookie. To get a new one"),
        ("AOC_SESSION", &format!("{COOKIE}\"\nverbose"), "malformed"),
        ("AOC_CONTACT", "me\r\nX-Other: 1", "one line"),
        // Windows finds its own curl whatever PATH says, and sees no fault in a path below a file.
        #[cfg(unix)]
        ("PATH", "empty", "cannot run curl"),
        #[cfg(unix)]
        ("AOC_INPUTS", "/dev/null", "cannot look for"),
    ] {
        sandbox.refuses(sandbox.command("fetch day02").env(variable, value), reason);
    }
    // Even if the check failed, this would go to the stand-in.
    let with_user = sandbox.site.url.replace("//", "//site.invalid@");
    sandbox.refuses(sandbox.command("fetch day02").env("AOC_URL", with_user), "loopback");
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
    Ran::of(sandbox.command("fetch day02").env("PATH", path)).on_stderr(1, "the request failed");
    assert!(sandbox.read("stdin").contains(COOKIE) && !sandbox.read("visible").contains(COOKIE));
}

#[cfg(unix)]
#[test]
fn a_failure_of_curls_is_told_by_its_cause() {
    let curl =
        "#!/bin/sh\nprintf 'curl: (60) SSL certificate problem\\n\\nhow to fix it\\n' >&2; exit 60";
    let sandbox = Sandbox::new().with("fake", curl);
    let script = "install -m 755 fake curl && PATH=\"$PWD:$PATH\" \"$0\" fetch day02";
    Ran::of(&mut sandbox.shell(script))
        .on_stderr(1, "failed: curl: (60) SSL certificate problem\n");
}

#[cfg(unix)]
#[test]
fn a_link_that_leads_nowhere_is_named_before_anything_is_done() {
    for link in ["inputs", "inputs/2023", INPUT] {
        let sandbox = Sandbox::new();
        std::fs::create_dir_all(sandbox.path(link).parent().unwrap()).unwrap();
        std::os::unix::fs::symlink("private", sandbox.path(link)).unwrap();
        for (arguments, fixture) in [("", "day02"), ("day02", ""), ("fetch day02", "")] {
            let reason = format!("{link} is a link to private, which is not there");
            sandbox.refuses(sandbox.command(arguments).env("FIXTURE", fixture), &reason);
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn no_request_is_spent_on_an_input_that_cannot_be_saved() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("fetch day02");
    sandbox.refuses(command.env("AOC_INPUTS", "/proc/inputs"), "cannot create the folder");
}

#[test]
fn a_cookie_in_the_workspaces_cargo_config_is_refused_before_any_request() {
    let sandbox = Sandbox::with_workspace().with(INPUT, "1 24\n");
    for config in [
        format!("[env]\nAOC_SESSION = '{COOKIE}'"),
        format!("[env]\nAOC_SESSION = {{ value = '{COOKIE}', force = true }}"),
        format!("[env.AOC_SESSION]\nvalue = '{COOKIE}'"),
        format!("env = {{ ADVENT_OF_CODE_SESSION = '{COOKIE}' }}"),
    ] {
        sandbox.write(".cargo/config.toml", &config);
        let cause = "SESSION is set in the workspace's .cargo/config.toml";
        for command in ["fetch day01", "fetch 2023", "submit day02 --answer 1", "start 2023"] {
            sandbox.refuses(&mut sandbox.command(command), cause);
        }
        sandbox.run("start 2023/5").on_stderr(1, "Put the cookie in ~/.adventofcode.session");
        assert!(sandbox.site.requests().is_empty());
    }
}

#[test]
fn a_cookie_in_the_users_own_cargo_config_is_used() {
    let sandbox = Sandbox::with_workspace()
        .with(".cargo/config.toml", "[env]\nAOC_YEAR = '2023'\n# AOC_SESSION = 'ab12'")
        .with("home/.cargo/config.toml", &format!("[env]\nAOC_SESSION = '{COOKIE}'"));
    sandbox.site.replies(200, "1\n");
    let mut command = sandbox.command("fetch day02");
    Ran::of(command.env("HOME", sandbox.path("home"))).on_stdout(0, "Saved");
}
