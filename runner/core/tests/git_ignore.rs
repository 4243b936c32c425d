//! Tries the workspace's `.gitignore` on small repositories.
//!
//! A user may have no Git, and a `.gitignore` of their own, so these tests run only with `--ignored`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use tempfile::TempDir;

/// Files that must never be committed by accident.
const PRIVATE: &[&str] = &[
    "inputs/2023/02.txt",
    "inputs/2023/02.answers",
    "inputs/friend/example.txt",
    "inputs/examples/2023/02.txt",
    "inputs/pasted.rs",
    "data/2023/02.txt",
    "data/2023/02.answers",
    "data/2023/02.guesses",
    "examples/2023/02.answers",
    "2023/02.txt",
    "day05/input.txt",
    "day05/input.answers",
    "day05/input.guesses",
    "day05/src/input.txt",
    "day05/tests/input.answers",
    ".session",
    ".adventofcode.session",
    ".adventofcode.session.txt",
    "adventofcode.session",
    "session.txt",
    ".session_cookie",
    ".token",
    ".cookie",
    "cookie.txt",
    "cookies.txt",
    ".env",
    ".env.local",
    ".envrc",
    "day05/.env",
];

/// Files that builds, profilers and killed commands leave behind.
const LEFTOVERS: &[&str] =
    &["target/debug/day05", "perf.data", "callgrind.out.7", ".new-day.tmp/Cargo.toml"];

/// Files that must never be left out of a commit.
const SOURCE: &[&str] = &[
    "Cargo.lock",
    ".env.example",
    "day02/tests/generated.txt",
    "day02/tests/generated.answers",
    "day05/example.txt",
    "day05/example2.txt",
    "day05/example_input.txt",
    "day05/sample_input.txt",
    "day05/test_input.txt",
    "day05/input-test.txt",
    "day05/input_small.txt",
    "day05/src/input.rs",
    "day05/src/input/mod.rs",
    "day05/src/input/grammar.pest",
    "day05/src/inputs/mod.rs",
    "day05/src/inputs/example.txt",
    "day05/src/parser/inputs/mod.rs",
    "day05/tests/input/main.rs",
    "day05/tests/input/small.txt",
    "day05/tests/inputs/mod.rs",
    "2020/day04/tests/generated.answers",
    "2022/day05/example.txt",
    "2022/day05/src/inputs/mod.rs",
    "2023/shared/data/examples/02.txt",
    "examples/2023/05.txt",
    "data/examples/2023/05.txt",
    "notes/input-format.txt",
    "tools/input/gen.py",
    "input/Cargo.toml",
    "input/src/lib.rs",
    "2022/inputs/Cargo.toml",
    "2022/inputs/src/lib.rs",
    "runner/core/src/site/cookie.rs",
    "runner/core/src/worker/session.rs",
    "runner/private-inputs.md",
];

/// The files that the runner keeps for one puzzle, in Git's order.
const PUZZLE_FILES: [&str; 3] = ["2023/02.answers", "2023/02.guesses", "2023/02.txt"];

/// A repository, in which Git sees none of the settings of whoever runs the tests.
struct Repository {
    root: PathBuf,
    /// A folder that does not exist, and so holds no settings.
    home: PathBuf,
}

impl Repository {
    fn empty(scratch: &TempDir, name: &str) -> Self {
        let root = scratch.path().join(name);
        fs::create_dir(&root).unwrap();
        let repository = Self { root, home: scratch.path().join("home") };
        repository.git("init");
        repository
    }

    /// Makes a repository whose one commit has the workspace's `.gitignore`.
    fn public(scratch: &TempDir) -> Self {
        let repository = Self::empty(scratch, "public");
        let ours = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../.gitignore");
        fs::copy(ours, repository.root.join(".gitignore")).unwrap();
        repository.commit_all();
        repository
    }

    /// Runs a Git command that must succeed, and returns its standard output.
    #[track_caller]
    fn git(&self, arguments: &str) -> String {
        let mut git = Command::new("git");
        for (name, _) in env::vars_os() {
            if name.to_string_lossy().starts_with("GIT_") {
                git.env_remove(name);
            }
        }
        git.env("HOME", &self.home).env("XDG_CONFIG_HOME", &self.home);
        git.env("GIT_CONFIG_GLOBAL", self.home.join("config")).env("GIT_CONFIG_NOSYSTEM", "1");
        let output = git.args(arguments.split(' ')).current_dir(&self.root).output().unwrap();
        assert!(output.status.success(), "git {arguments}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    fn write(&self, file: impl AsRef<Path>) {
        let path = self.root.join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "text\n").unwrap();
    }

    fn write_puzzle_files_in_inputs(&self) {
        for file in PUZZLE_FILES {
            self.write(Path::new("inputs").join(file));
        }
    }

    fn commit_all(&self) {
        self.git("add --all");
        self.git("-c user.name=Elf -c user.email=elf@example.com commit --message Work");
    }

    /// Stages all that Git is offered, and lists the files that a commit would then change.
    fn offered(&self) -> Vec<String> {
        self.git("add --all");
        self.git("diff --cached --name-only").lines().map(str::to_owned).collect()
    }
}

#[test]
#[ignore = "needs Git and our .gitignore, so .ci/run runs it"]
fn git_is_offered_all_source_and_nothing_else() {
    let scratch = TempDir::new().unwrap();
    let public = Repository::public(&scratch);
    for file in [PRIVATE, LEFTOVERS, SOURCE].concat() {
        public.write(file);
    }
    let mut wanted = SOURCE.to_vec();
    wanted.sort_unstable();
    assert_eq!(public.offered(), wanted);
}

#[test]
#[ignore = "needs Git and our .gitignore, so .ci/run runs it"]
fn the_users_own_excludes_hold() {
    let scratch = TempDir::new().unwrap();
    let public = Repository::public(&scratch);
    fs::create_dir_all(public.home.join("git")).unwrap();
    fs::write(public.home.join("git/ignore"), "*.txt\n*.rs\n.env*\n").unwrap();
    for file in ["day05/example.txt", "day05/test_input.txt", "input/lib.rs", ".env.example"] {
        public.write(file);
    }
    assert_eq!(public.offered(), [""; 0]);
}

#[test]
#[ignore = "needs Git and our .gitignore, so .ci/run runs it"]
fn a_private_fork_can_commit_its_inputs_folder_and_no_other() {
    let scratch = TempDir::new().unwrap();
    let fork = Repository::public(&scratch);
    let rules = fork.root.join(".gitignore");
    let edited = fs::read_to_string(&rules).unwrap().replace("# !/inputs", "!/inputs");
    fs::write(&rules, edited).unwrap();
    fork.commit_all();
    fork.write_puzzle_files_in_inputs();
    for file in ["inputs/.env", "inputs/2023/02.tmp", "data/2023/02.txt", "day05/input.txt"] {
        fork.write(file);
    }
    assert_eq!(fork.offered(), PUZZLE_FILES.map(|file| format!("inputs/{file}")));
}

#[test]
#[ignore = "needs Git and our .gitignore, so .ci/run runs it"]
fn a_file_that_is_forced_into_git_does_not_bring_the_other_inputs() {
    let scratch = TempDir::new().unwrap();
    let public = Repository::public(&scratch);
    public.write("inputs/2023/01.txt");
    public.git("add --force inputs");
    public.commit_all();
    public.write_puzzle_files_in_inputs();
    assert_eq!(public.offered(), [""; 0]);
}

#[test]
#[cfg(unix)]
#[ignore = "needs Git and our .gitignore, so .ci/run runs it"]
fn a_private_repository_behind_a_link_sees_its_files() {
    let scratch = TempDir::new().unwrap();
    let public = Repository::public(&scratch);
    let private = Repository::empty(&scratch, "private");
    std::os::unix::fs::symlink("../private", public.root.join("inputs")).unwrap();
    public.write_puzzle_files_in_inputs();

    assert_eq!(public.offered(), [""; 0]);
    assert_eq!(private.offered(), PUZZLE_FILES);
}

#[test]
#[ignore = "needs Git and our .gitignore, so .ci/run runs it"]
fn a_private_submodule_sees_its_files() {
    let scratch = TempDir::new().unwrap();
    let public = Repository::public(&scratch);
    let private = Repository::empty(&scratch, "private");
    private.write("README.md");
    private.commit_all();
    public.git("-c protocol.file.allow=always submodule add --force ../private inputs");
    public.commit_all();
    public.write_puzzle_files_in_inputs();

    let submodule = Repository { root: public.root.join("inputs"), home: public.home.clone() };
    assert_eq!(public.offered(), [""; 0]);
    assert_eq!(submodule.offered(), PUZZLE_FILES);
    submodule.commit_all();
    assert_eq!(public.offered(), ["inputs"]);
}
