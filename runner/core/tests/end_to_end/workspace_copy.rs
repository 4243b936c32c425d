//! A workspace that `new-workspace` has written, and that the real Cargo can build.

use std::env;
use std::fs::File;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use toml_edit::DocumentMut;

use crate::sandbox::{Ran, Sandbox};

/// All copies share this folder, so that the slow part of the build is done only once.
pub const TARGET_DIR: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/added-days");

pub struct WorkspaceCopy {
    sandbox: Sandbox,
    /// Cargo could take one copy's day for another's, so only one copy exists at a time.
    _lock: File,
}

impl WorkspaceCopy {
    /// The copy takes our crates from their folders and not from Git, so it has uncommitted changes too.
    pub fn new() -> Self {
        let lock = File::create(format!("{TARGET_DIR}.lock")).unwrap();
        lock.lock().unwrap();
        let copy = Self { sandbox: Sandbox::new(), _lock: lock };
        let mut command = new_workspace(&copy, real_root());
        Ran::of(command.arg(copy.path("")).args(["--from", "."])).exits(0);
        // With a root of its own, each copy would build the harness and the runner anew.
        copy.edit_manifest(".cargo/config.toml", |config| {
            config["env"]["AOC_ROOT"]["relative"] = toml_edit::value(false);
        });
        copy.edit_manifest("Cargo.toml", |manifest| {
            for (name, folder) in [("common", "common"), ("runner-core", "runner/core")] {
                let path = real_root().join(folder);
                let line = toml_edit::InlineTable::from_iter([("path", path.to_str().unwrap())]);
                manifest["workspace"]["dependencies"][name] = toml_edit::value(line);
            }
        });
        copy
    }

    pub fn cargo(&self, arguments: &str) -> Ran {
        Ran::of(&mut cargo_command(&self.sandbox, arguments))
    }

    pub fn edit_manifest(&self, path: &str, change: impl FnOnce(&mut DocumentMut)) {
        let mut manifest = self.read(path).parse().unwrap();
        change(&mut manifest);
        self.write(path, &manifest.to_string());
    }

    /// Replaces every `old` in a file, which must have one.
    #[track_caller]
    pub fn replace_in(&self, path: &str, old: &str, new: &str) {
        let text = self.read(path);
        assert!(text.contains(old), "{path} has no {old}");
        self.write(path, &text.replace(old, new));
    }
}

impl Deref for WorkspaceCopy {
    type Target = Sandbox;

    fn deref(&self) -> &Sandbox {
        &self.sandbox
    }
}

/// The top of the workspace that these tests belong to.
pub fn real_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

/// The program behind `cargo new-workspace`. Cargo builds no other package's program for these tests.
static NEW_WORKSPACE: LazyLock<PathBuf> = LazyLock::new(|| {
    let target = concat!(env!("CARGO_TARGET_TMPDIR"), "/new-workspace");
    let sandbox = Sandbox::new();
    let mut build = cargo_command(&sandbox, "build -p new-workspace");
    Ran::of(build.current_dir(real_root()).env("CARGO_TARGET_DIR", target)).exits(0);
    Path::new(target).join("debug/new-workspace")
});

/// `cargo new-workspace`, run in `clone`. It has the sandbox's Cargo, which fetches nothing.
pub fn new_workspace(sandbox: &Sandbox, clone: &Path) -> assert_cmd::Command {
    let mut command = sandbox.process(&NEW_WORKSPACE);
    command.current_dir(clone).env("CARGO_MANIFEST_DIR", clone.join("runner/new-workspace"));
    command.into()
}

/// The real Cargo, run in the sandbox with no network.
pub fn cargo_command(sandbox: &Sandbox, arguments: &str) -> assert_cmd::Command {
    let mut cargo = sandbox.process(Path::new(env!("CARGO")));
    // The home is the sandbox, so Cargo and rustup must be told where their own files are.
    for (variable, folder) in [("CARGO_HOME", ".cargo"), ("RUSTUP_HOME", ".rustup")] {
        if env::var_os(variable).is_none() {
            cargo.env(variable, env::home_dir().unwrap().join(folder));
        }
    }
    // A user's shell has none of the variables in which Cargo describes the package under test.
    cargo.env_remove("CARGO");
    for (variable, _) in env::vars() {
        if variable.starts_with("CARGO_PKG_") || variable.starts_with("CARGO_MANIFEST_") {
            cargo.env_remove(variable);
        }
    }
    cargo.env("CARGO_TARGET_DIR", TARGET_DIR);
    cargo.envs([("CARGO_NET_OFFLINE", "true"), ("CARGO_PROFILE_DEV_OPT_LEVEL", "0")]);
    cargo.args(arguments.split(' '));
    cargo.into()
}
