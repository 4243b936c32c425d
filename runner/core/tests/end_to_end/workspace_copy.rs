//! A copy of the workspace that the real Cargo can build. It has none of the user's days.

use std::env;
use std::fs::{self, File};
use std::ops::Deref;
use std::path::Path;

use toml_edit::DocumentMut;

use crate::sandbox::{Ran, Sandbox, walk};

/// All copies share this folder, so that the slow part of the build is done only once.
pub const TARGET_DIR: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/added-days");

pub struct WorkspaceCopy {
    sandbox: Sandbox,
    /// Cargo could take one copy's day for another's, so only one copy exists at a time.
    _lock: File,
}

impl WorkspaceCopy {
    /// Users may change the template and the runner's `main`, and have them use crates of their own.
    /// So the copy has those that the workspace comes with.
    pub fn new() -> Self {
        let lock = File::create(format!("{TARGET_DIR}.lock")).unwrap();
        lock.lock().unwrap();
        let sandbox = Sandbox::with_workspace()
            .with("runner/template/main.rs.in", include_str!("template/main.rs.in"))
            .with("runner/src/main.rs", include_str!("template/runner.rs.in"))
            .with(".rustfmt.toml", "use_small_heuristics = \"Max\"\n");
        let copy = Self { sandbox, _lock: lock };
        for file in [
            "Cargo.toml",
            "Cargo.lock",
            ".cargo/config.toml",
            "runner/Cargo.toml",
            "runner/build.rs",
        ] {
            copy.copy_file(&real_root().join(file));
        }
        for folder in ["common", "runner/core"] {
            for file in walk(&real_root().join(folder)).iter().filter(|path| path.is_file()) {
                copy.copy_file(file);
            }
        }
        // With a root of its own, each copy would build the harness and the runner anew.
        copy.edit_manifest(".cargo/config.toml", |config| {
            config["env"]["AOC_ROOT"]["relative"] = toml_edit::value(false);
        });
        copy.edit_manifest("Cargo.toml", |manifest| {
            let members = toml_edit::Array::from_iter(["runner"]);
            manifest["workspace"]["members"] = toml_edit::value(members);
        });
        copy.edit_manifest("runner/Cargo.toml", |manifest| {
            manifest.remove("features");
            manifest["dependencies"] = toml_edit::table();
            manifest["dependencies"]["runner-core"]["path"] = toml_edit::value("core");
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

    /// The copy keeps the file's time, so Cargo does not compile it again.
    fn copy_file(&self, original: &Path) {
        let copy = self.path("").join(original.strip_prefix(real_root()).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::write(&copy, fs::read(original).unwrap()).unwrap();
        let time = original.metadata().unwrap().modified().unwrap();
        File::options().write(true).open(copy).unwrap().set_modified(time).unwrap();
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
