//! A small workspace that has published an update, and a user's copy from before that update.

use std::fs;

use tempfile::TempDir;

use crate::repository::{Repository, first_text};

pub const RECORD: &str = ".upstream-commit";

const TOP_MANIFEST: &str = r#"[workspace]
members = ["runner"]
resolver = "2"

[workspace.dependencies]
common = { path = "common" }

# From the registry.
bits = "1"
words = "1"

[profile.dev]
opt-level = 1
"#;

const RUNNER_MANIFEST: &str = r#"[package]
name = "runner"
description = "version 1"

# Each dependency whose name starts with `day` is a day.
[dependencies]
runner-core = { path = "core" }
"#;

/// The files that the update edits, apart from the manifests and the changelog.
const EDITED_FILES: [&str; 8] = [
    ".ci/run",
    "README.md",
    "common/src/lib.rs",
    "common/src/read.rs",
    "day02/src/lib.rs",
    "day04/src/lib.rs",
    "day15/src/lib.rs",
    "runner/template/lib.rs.in",
];

pub struct Fork {
    pub upstream: Repository,
    pub user: Repository,
    _folder: TempDir,
}

impl Fork {
    /// A clone, to which the user has added a `day25`.
    pub fn new() -> Self {
        let fork = Self::without_copy();
        fork.upstream.git("clone --origin upstream . ../user");
        fork.user.add_day("day25", "day25");
        fork.user.commit();
        fork.publish_update();
        fork
    }

    /// A copy that has upstream's files and no repository, as one from a zip file has.
    pub fn from_zip() -> Self {
        let fork = Self::without_copy();
        write_first_release(&fork.user);
        fork.user.add_day("day25", "day25");
        fork.publish_update();
        fork
    }

    fn without_copy() -> Self {
        let folder = TempDir::new().unwrap();
        let home = Repository { root: folder.path().join("home") };
        home.write(".gitconfig", "[user]\nname = Elf\nemail = elf@example.com\n");
        home.write("config.toml", "source.crates-io.replace-with = 'mock'\n");
        home.append("config.toml", "source.mock.directory = 'home/registry'\n");

        let upstream = Repository { root: folder.path().join("upstream") };
        let user = Repository { root: folder.path().join("user") };
        let fork = Self { upstream, user, _folder: folder };
        for name in ["bits", "words", "maps", "regex"] {
            fork.publish_crate(name, "1.0.0");
        }
        write_first_release(&fork.upstream);
        fork.upstream.git("init --initial-branch=main");
        fork.upstream.commit();
        fork
    }

    fn publish_update(&self) {
        let upstream = &self.upstream;
        for path in EDITED_FILES {
            upstream.replace(path, "version 1", "version 2");
        }
        upstream.replace("runner/Cargo.toml", "version 1", "version 2");
        upstream.replace("Cargo.toml", "opt-level = 1", "opt-level = 3");
        upstream.replace("runner/CHANGELOG.md", "## First", "## Second\n\n- Faster.\n\n## First");
        upstream.write("common/src/new.rs", "// new\n");
        upstream.write("day15/src/new.rs", "// new\n");
        upstream.commit();
    }

    /// Publishes an update that edits a line which the first update has edited too.
    pub fn publish_second_update(&self) {
        for path in [".ci/run", "common/src/read.rs", "day02/src/lib.rs"] {
            self.upstream.replace(path, "version 2", "version 3");
        }
        self.upstream.replace("runner/CHANGELOG.md", "## Second", "## Third\n\n## Second");
        self.upstream.commit();
    }

    /// Publishes the second update and takes it. It must be all that is new to the user.
    #[track_caller]
    pub fn take_second_update(&self) {
        self.publish_second_update();
        let printed = self.update();
        assert!(printed.starts_with("## Third\n\nUpdated: "), "{printed}");
        assert_eq!(self.user.git("diff upstream/main -- .ci common day02 day04 day15"), "");
    }

    /// Goes on in a fresh clone of the user's copy, which has only the objects of its own branch.
    pub fn move_to_clone(&mut self, options: &str) {
        self.user.git(&format!("clone --no-local {options} . ../clone"));
        self.user.root.set_file_name("clone");
        self.user.git("remote add upstream ../upstream");
    }

    /// Runs the commands that a message gives under `heading`.
    #[track_caller]
    pub fn follow_advice(&self, message: &str, heading: &str) {
        let (_, advice) = message.split_once(heading).unwrap();
        for line in advice.split("\n\n").nth(1).unwrap().lines() {
            match line.trim().split_once(' ').unwrap() {
                ("git", arguments) => self.user.git(arguments),
                ("cargo", arguments) => self.user.cargo(arguments),
                _ => panic!("{line:?} is not a command"),
            };
        }
    }

    /// Makes `inputs` a submodule with an unstaged edit, and tells Git to recurse into submodules.
    pub fn edit_inputs_in_a_submodule(&self) {
        let private = Repository { root: self.user.root.with_file_name("private") };
        private.write("2023/02.answers", "committed\n");
        private.git("init --initial-branch=main");
        private.commit();
        let mut add = self.user.command("git");
        add.args(["-c", "protocol.file.allow=always", "submodule", "add", "--force"]);
        assert!(add.arg(&private.root).arg("inputs").output().unwrap().status.success());
        self.user.commit();
        self.user.git("config submodule.recurse true");
        self.user.write("inputs/2023/02.answers", "edited\n");
    }

    #[track_caller]
    pub fn assert_submodule_is_untouched(&self) {
        assert_eq!(self.user.read("inputs/2023/02.answers"), "edited\n");
        assert_eq!(self.user.git("-C inputs branch --show-current"), "main");
    }

    /// Adds a crate to the folder that stands in for the public registry.
    pub fn publish_crate(&self, name: &str, version: &str) {
        let home = Repository { root: self.user.root.with_file_name("home") };
        let folder = format!("registry/{name}-{version}");
        home.write_crate(&folder, name);
        home.replace(&format!("{folder}/Cargo.toml"), "1.0.0", version);
        home.write(&format!("{folder}/.cargo-checksum.json"), r#"{"files": {}}"#);
    }

    /// Runs the command in a folder of the user's copy, and gives all that it printed.
    #[track_caller]
    pub fn take_updates_in(&self, folder: &str, exit_code: i32) -> String {
        let mut command = self.user.command(env!("CARGO_BIN_EXE_take-updates"));
        let output = command.current_dir(self.user.root.join(folder)).output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(output.status.code(), Some(exit_code), "{printed}");
        printed
    }

    /// Runs the command, which must make an update, and gives all that it printed.
    #[track_caller]
    pub fn update(&self) -> String {
        let printed = self.take_updates_in("", 0);
        assert_has(&printed, "Updated: ");
        self.assert_updated();
        printed
    }

    /// Asserts that upstream's latest commit is applied and recorded, and that nothing is left to do.
    #[track_caller]
    pub fn assert_updated(&self) {
        let latest = self.upstream.git("rev-parse HEAD");
        assert_eq!(self.user.git(&format!("show HEAD:{RECORD}")), latest);
        assert_eq!(self.user.git("rev-parse HEAD^@").lines().count(), 1);
        assert_has(&self.user.read("common/src/lib.rs"), "version 2");
        assert_has(&self.user.read("runner/Cargo.toml"), "version 2");
        assert_has(&self.user.read("Cargo.toml"), "opt-level = 3");
        assert_eq!(self.user.read("common/src/new.rs"), "// new\n");
        assert_eq!(self.user.read("day25/src/lib.rs"), first_text("day25/src/lib.rs"));
        self.user.cargo("metadata --locked --format-version=1");
        assert_eq!(self.user.git("status --porcelain"), "");
    }

    /// Runs the command, which must name `cause` and leave everything as it was. Gives all that it
    /// printed.
    #[track_caller]
    pub fn assert_refuses(&self, cause: &str) -> String {
        let files = self.user.files();
        let state = self.state_of_git();
        let printed = self.take_updates_in("", 1);
        assert_has(&printed, "Nothing changed: ");
        assert_has(&printed, cause);
        assert_eq!(self.user.files(), files);
        assert_eq!(self.state_of_git(), state);
        printed
    }

    fn state_of_git(&self) -> String {
        let commits = self.user.git("rev-list --no-walk --ignore-missing HEAD MERGE_HEAD");
        commits + &self.user.git("ls-files --stage -v")
    }
}

fn write_first_release(repository: &Repository) {
    fs::create_dir(&repository.root).unwrap();
    repository.write(".gitignore", "inputs\n*.tmp\n");
    repository.write("Cargo.toml", TOP_MANIFEST);
    repository.write("runner/Cargo.toml", RUNNER_MANIFEST);
    repository.write("runner/src/lib.rs", "");
    repository.write("runner/CHANGELOG.md", "# Changes\n\n## First\n\n- Three days.\n");
    repository.write_crate("runner/core", "runner-core");
    repository.write_crate("common", "common");
    repository.append("runner/core/Cargo.toml", "common.workspace = true\n");
    repository.append("common/Cargo.toml", "words.workspace = true\n");
    for day in ["day02", "day04", "day15"] {
        repository.add_day(day, day);
    }
    repository.append("day04/Cargo.toml", "bits.workspace = true\n");
    for path in EDITED_FILES {
        repository.write(path, &first_text(path));
    }
    repository.cargo("generate-lockfile");
}

#[track_caller]
pub fn assert_has(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "wanted {wanted:?}, got:\n{text}");
}
