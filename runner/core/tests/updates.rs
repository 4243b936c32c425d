//! Runs the lines under "Take our updates" in the root README, on small repositories.
//!
//! A user may have no Git, and a README of their own, so these tests run only with `--ignored`.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fs};

use tempfile::TempDir;

const MANIFEST: &str = "\
[package]
edition = 2021

[dependencies]
day02 = ours
day04 = ours
day15 = ours
runner-core = core
";

/// The files that our first release has, apart from the runner's manifest.
const RELEASED_FILES: [&str; 9] = [
    ".ci/run",
    "Cargo.lock",
    "README.md",
    "common/README.md",
    "common/src/lib.rs",
    "day02/src/lib.rs",
    "day04/src/lib.rs",
    "day15/src/lib.rs",
    "runner/template/lib.rs.in",
];

/// The blocks of commands in the README's section.
struct Recipes {
    take_updates: String,
    take_our_days: String,
    join_histories: String,
}

impl Recipes {
    fn read() -> Self {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../README.md");
        let readme = fs::read_to_string(path).unwrap();
        let (_, rest) = readme.split_once("# Take our updates\n").expect("the section is missing");
        let section = rest.split("\n#").next().unwrap();
        let mut blocks = section.split("```sh\n").skip(1);
        let mut next_block = || {
            let block = blocks.next().expect("a block of commands is missing");
            block.split("```").next().unwrap().to_owned()
        };
        Self {
            take_updates: next_block(),
            take_our_days: next_block(),
            join_histories: next_block(),
        }
    }
}

/// A repository, in which Git sees none of the settings of whoever runs the tests.
struct Repository {
    root: PathBuf,
}

impl Repository {
    fn create(root: PathBuf) -> Self {
        fs::create_dir(&root).unwrap();
        let repository = Self { root };
        repository.git("init --initial-branch=main");
        repository.git("config user.name Elf");
        repository.git("config user.email elf@example.com");
        repository
    }

    /// Gives one line to the system's shell, in `folder`.
    fn shell(&self, folder: &str, line: &str) -> Output {
        let mut shell = shell_command(line);
        for (name, _) in env::vars_os() {
            if name.to_string_lossy().starts_with("GIT_") {
                shell.env_remove(name);
            }
        }
        let empty_home = self.root.with_file_name("home");
        shell.env("HOME", &empty_home).env("XDG_CONFIG_HOME", &empty_home);
        shell.env("GIT_CONFIG_NOSYSTEM", "1").env("GIT_EDITOR", "false").env("LC_ALL", "C");
        shell.current_dir(self.root.join(folder)).output().unwrap()
    }

    /// Runs a Git command that must succeed, and returns its standard output.
    #[track_caller]
    fn git(&self, arguments: &str) -> String {
        let output = self.shell("", &format!("git {arguments}"));
        assert!(output.status.success(), "git {arguments}: {output:?}");
        String::from_utf8(output.stdout).unwrap().trim_end().to_owned()
    }

    /// Runs every line, even after one has failed, as a shell does with pasted text. Returns what
    /// the lines that failed wrote to standard error.
    fn paste(&self, folder: &str, lines: &str) -> String {
        let mut errors = String::new();
        for line in lines.lines() {
            let output = self.shell(folder, line);
            if !output.status.success() {
                errors += &String::from_utf8_lossy(&output.stderr);
            }
        }
        errors
    }

    fn has(&self, path: &str) -> bool {
        self.root.join(path).exists()
    }

    #[track_caller]
    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root.join(path)).unwrap()
    }

    fn write(&self, path: &str, text: &str) {
        let path = self.root.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    #[track_caller]
    fn replace(&self, path: &str, old: &str, new: &str) {
        let text = self.read(path);
        assert!(text.contains(old), "{path} has no {old:?}");
        self.write(path, &text.replace(old, new));
    }

    fn commit(&self) {
        self.git("add --all");
        self.git("commit -m Change");
    }

    fn write_first_release(&self) {
        for path in RELEASED_FILES {
            self.write(path, &released_text(path));
        }
        self.write("runner/Cargo.toml", MANIFEST);
    }
}

#[cfg(unix)]
fn shell_command(line: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", line]);
    shell
}

#[cfg(windows)]
fn shell_command(line: &str) -> Command {
    use std::os::windows::process::CommandExt;

    let mut shell = Command::new("cmd");
    shell.args(["/D", "/C"]).raw_arg(line);
    shell
}

/// A file's text in the first release. It is long enough for Git to take an edited copy for a rename.
fn released_text(path: &str) -> String {
    format!("version 1\n\nThis is the first line of {path}.\nThis is its second line.\n\nend\n")
}

/// Our repository, which has published an update, and a user's copy from before that update.
struct Fork {
    ours: Repository,
    user: Repository,
    _folder: TempDir,
}

impl Fork {
    fn new() -> Self {
        let fork = Self::with_empty_copy();
        fork.user.git("fetch upstream");
        fork.user.git("reset --hard upstream/main~1");
        fork.user.git("update-ref -d refs/remotes/upstream/main");
        fork.user.write("day05/src/lib.rs", "mine\n");
        fork.user.commit();
        fork
    }

    /// A copy that has our files and none of our commits, as one from a zip file has.
    fn without_history() -> Self {
        let fork = Self::with_empty_copy();
        fork.user.write_first_release();
        fork.user.write("day05/src/lib.rs", "mine\n");
        fork.user.commit();
        fork
    }

    fn with_empty_copy() -> Self {
        let folder = TempDir::new().unwrap();
        let ours = Repository::create(folder.path().join("ours"));
        ours.write_first_release();
        ours.commit();

        for path in RELEASED_FILES {
            ours.replace(path, "version 1", "version 2");
        }
        ours.replace("runner/Cargo.toml", "2021", "2024");
        ours.write("common/src/new.rs", "new\n");
        ours.write("day15/src/new.rs", "new\n");
        ours.commit();

        let user = Repository::create(folder.path().join("user"));
        user.git("remote add upstream ../ours");
        Self { ours, user, _folder: folder }
    }

    /// Pastes the recipe at the top of the user's copy, and returns its errors.
    fn take_updates(&self) -> String {
        self.user.paste("", &Recipes::read().take_updates)
    }

    /// Whether Git counts our latest commit as merged, so that it will never be offered again.
    fn is_recorded(&self) -> bool {
        let latest = self.ours.git("rev-parse HEAD");
        self.user.git("rev-list HEAD").contains(&latest)
    }

    /// Asserts that the update is applied and committed, and that the recipe has left nothing behind.
    #[track_caller]
    fn assert_updated(&self) {
        assert!(self.is_recorded());
        assert!(self.user.read("common/src/lib.rs").starts_with("version 2"));
        assert!(self.user.read("runner/Cargo.toml").contains("2024"));
        assert_eq!(self.user.read("common/README.md"), self.ours.read("common/README.md"));
        assert_eq!(self.user.read("common/src/new.rs"), self.ours.read("common/src/new.rs"));
        assert_eq!(self.user.read("day05/src/lib.rs"), "mine\n");
        assert_eq!(self.user.git("status --porcelain --ignored"), "");
        assert_eq!(self.user.git("worktree list").lines().count(), 1);
    }

    #[track_caller]
    fn assert_updates_cleanly(&self) {
        assert_eq!(self.take_updates(), "");
        self.assert_updated();
    }

    /// Asserts that the recipe fails with `message`, and commits nothing.
    #[track_caller]
    fn assert_stops(&self, message: &str) {
        let head = self.user.git("rev-parse HEAD");
        let errors = self.take_updates();
        assert!(errors.contains(message), "wanted {message:?}, got:\n{errors}");
        assert_eq!(self.user.git("rev-parse HEAD"), head);
    }
}

#[test]
#[ignore = "needs Git and our README, so .ci/run runs it"]
fn every_line_means_the_same_in_bash_zsh_powershell_and_cmd() {
    let Recipes { take_updates, take_our_days, join_histories } = Recipes::read();
    for line in [take_updates, take_our_days, join_histories].concat().lines() {
        assert!(line.starts_with("git "), "{line}");
        assert_eq!(line.matches('"').count() % 2, 0, "{line}");
        for (index, piece) in line.split('"').enumerate() {
            let is_quoted = index % 2 == 1;
            let safe_signs = if is_quoted { " -./:=*," } else { " -./:=" };
            for character in piece.chars() {
                let is_safe = character.is_ascii_alphanumeric() || safe_signs.contains(character);
                assert!(is_safe, "{character:?} in {line}");
            }
        }
    }
}

#[test]
#[ignore = "needs Git and our README, so .ci/run runs it"]
fn an_update_changes_everything_but_the_days_the_lock_file_and_the_readme() {
    let fork = Fork::new();
    fork.assert_updates_cleanly();
    assert_eq!(
        fork.user.git("diff --name-only upstream/main").lines().collect::<Vec<_>>(),
        [
            "Cargo.lock",
            "README.md",
            "day02/src/lib.rs",
            "day04/src/lib.rs",
            "day05/src/lib.rs",
            "day15/src/lib.rs",
            "day15/src/new.rs",
        ]
    );
}

#[test]
#[ignore = "needs Git and our README, so .ci/run runs it"]
fn a_users_day_with_the_name_of_ours_is_kept() {
    let fork = Fork::new();
    fork.user.write("day15/src/lib.rs", "my day 15\n");
    fork.user.commit();
    fork.assert_updates_cleanly();
    assert_eq!(fork.user.read("day15/src/lib.rs"), "my day 15\n");
    assert!(!fork.user.has("day15/src/new.rs"));
}

#[test]
#[ignore = "needs Git and our README, so .ci/run runs it"]
fn a_day_in_a_years_folder_is_not_taken_for_ours_renamed() {
    let fork = Fork::new();
    fork.user.git("rm -r day15");
    fork.user.write("2022/day15/src/lib.rs", &released_text("day15/src/lib.rs"));
    fork.user.commit();
    fork.assert_updates_cleanly();
    assert_eq!(fork.user.git("diff HEAD~1 HEAD -- 2022 day15"), "");
}

#[test]
#[ignore = "needs Git and our README, so .ci/run runs it"]
fn a_day_is_not_taken_for_a_deleted_template_renamed() {
    let fork = Fork::new();
    let template = released_text("runner/template/lib.rs.in");
    fork.user.git("rm -r runner/template");
    fork.user.write("day06/src/lib.rs", &template);
    fork.user.commit();
    fork.assert_stops("runner/template/lib.rs.in");
    assert_eq!(fork.user.read("day06/src/lib.rs"), template);
}

#[test]
#[ignore = "needs Git and our README, so .ci/run runs it"]
fn the_users_readme_and_lock_file_are_kept() {
    let fork = Fork::new();
    fork.user.write("README.md", "my page\n");
    fork.user.write("Cargo.lock", "my versions\n");
    fork.user.commit();
    fork.assert_updates_cleanly();
    assert_eq!(fork.user.read("README.md"), "my page\n");
    assert_eq!(fork.user.read("Cargo.lock"), "my versions\n");
}

#[test]
#[ignore = "needs Git and our README, so .ci/run runs it"]
fn the_users_lines_in_the_runners_manifest_are_kept() {
    let fork = Fork::new();
    fork.user.replace("runner/Cargo.toml", "day04 = ours", "day05 = mine");
    fork.user.commit();
    fork.assert_updates_cleanly();
    let merged = MANIFEST.replace("2021", "2024").replace("day04 = ours", "day05 = mine");
    assert_eq!(fork.user.read("runner/Cargo.toml"), merged);
}

#[test]
#[ignore = "needs Git and our README, so .ci/run runs it"]
fn the_users_additions_to_common_are_kept() {
    let fork = Fork::new();
    fork.user.replace("common/src/lib.rs", "end\n", "end\nmod search;\n");
    fork.user.write("common/src/search.rs", "my search\n");
    fork.user.commit();
    fork.assert_updates_cleanly();
    assert!(fork.user.read("common/src/lib.rs").ends_with("mod search;\n"));
    assert_eq!(fork.user.read("common/src/search.rs"), "my search\n");
}

#[test]
#[ignore = "needs Git and our README, so .ci/run runs it"]
fn our_days_and_readme_stay_deleted() {
    let fork = Fork::new();
    fork.user.git("rm -r day02 day04 day15 README.md");
    fork.user.commit();
    fork.assert_updates_cleanly();
    for path in ["day02", "day04", "day15", "README.md"] {
        assert!(!fork.user.has(path), "{path} is back");
    }
}

#[test]
#[ignore = "needs Git and our README, so .ci/run runs it"]
fn a_deleted_ci_script_stops_the_merge_until_it_is_removed_again() {
    let fork = Fork::new();
    fork.user.git("rm -r .ci");
    fork.user.commit();
    fork.assert_stops(".ci/run");
    fork.user.git("rm .ci/run");
    fork.user.git("commit --no-edit");
    fork.assert_updated();
    assert!(!fork.user.has(".ci"));
}

#[test]
#[ignore = "needs Git and our README, so .ci/run runs it"]
fn a_conflict_is_not_committed_by_pasting_again() {
    let fork = Fork::new();
    fork.user.replace("common/src/lib.rs", "version 1", "my version");
    fork.user.commit();
    fork.assert_stops("conflict in common/src/lib.rs");
    fork.assert_stops("unmerged files");
    fork.user.write("common/src/lib.rs", "version 2, and mine\n");
    fork.user.git("add common/src/lib.rs");
    fork.user.git("commit --no-edit");
    fork.assert_updated();
}

#[test]
#[ignore = "needs Git and our README, so .ci/run runs it"]
fn an_update_that_was_abandoned_comes_again() {
    let fork = Fork::new();
    fork.user.replace("common/src/lib.rs", "version 1", "my version");
    fork.user.commit();
    fork.assert_stops("conflict in common/src/lib.rs");
    fork.user.git("merge --abort");
    fork.user.git("revert --no-edit HEAD");
    fork.assert_updates_cleanly();
}

#[test]
#[ignore = "needs Git and our README, so .ci/run runs it"]
fn uncommitted_work_on_a_day_is_kept() {
    let fork = Fork::new();
    fork.user.write("day15/src/lib.rs", "half written\n");
    assert_eq!(fork.take_updates(), "");
    assert_eq!(fork.user.read("day15/src/lib.rs"), "half written\n");
    fork.user.commit();
    fork.assert_updated();
}

#[test]
#[ignore = "needs Git and our README, so .ci/run runs it"]
fn uncommitted_work_in_the_updates_way_stops_it_until_that_is_committed() {
    let fork = Fork::new();
    fork.user.replace("common/src/lib.rs", "end\n", "end\nmod search;\n");
    fork.assert_stops("common/src/lib.rs");
    fork.user.commit();
    assert!(!fork.is_recorded());
    fork.assert_updates_cleanly();
    assert!(fork.user.read("common/src/lib.rs").ends_with("mod search;\n"));
}

#[test]
#[ignore = "needs Git and our README, so .ci/run runs it"]
fn a_missing_remote_stops_the_update() {
    let fork = Fork::new();
    fork.user.git("remote remove upstream");
    fork.assert_stops("upstream");
    assert_eq!(fork.user.git("status --porcelain"), "");
}

#[test]
#[ignore = "needs Git and our README, so .ci/run runs it"]
fn no_line_that_fails_can_lose_the_update() {
    let recipe = Recipes::read().take_updates;
    for failed_line in recipe.lines() {
        let fork = Fork::new();
        fork.user.paste("", &recipe.replace(failed_line, "git fail"));
        let is_applied = fork.user.has("common/src/new.rs");
        assert_eq!(fork.is_recorded(), is_applied, "without {failed_line}");
        fork.take_updates();
        fork.assert_updated();
    }
}

#[test]
#[ignore = "needs Git and our README, so .ci/run runs it"]
fn pasting_again_changes_nothing() {
    let fork = Fork::new();
    fork.assert_updates_cleanly();
    let head = fork.user.git("rev-parse HEAD");
    fork.assert_updates_cleanly();
    assert_eq!(fork.user.git("rev-parse HEAD"), head);
}

#[test]
#[ignore = "needs Git and our README, so .ci/run runs it"]
fn a_later_update_is_taken_in_the_same_way() {
    let fork = Fork::new();
    fork.assert_updates_cleanly();
    fork.ours.replace("common/README.md", "version 2", "version 3");
    fork.ours.replace("day15/src/lib.rs", "version 2", "version 3");
    fork.ours.git("rm runner/template/lib.rs.in");
    fork.ours.commit();
    fork.assert_updates_cleanly();
    assert!(!fork.user.has("runner/template/lib.rs.in"));
    assert_eq!(fork.user.read("day15/src/lib.rs"), released_text("day15/src/lib.rs"));
}

#[test]
#[ignore = "needs Git and our README, so .ci/run runs it"]
fn it_works_from_a_subfolder() {
    let fork = Fork::new();
    assert_eq!(fork.user.paste("day05/src", &Recipes::read().take_updates), "");
    fork.assert_updated();
    assert_eq!(fork.user.read("README.md"), released_text("README.md"));
}

#[test]
#[ignore = "needs Git and our README, so .ci/run runs it"]
fn it_works_with_colour_always_on() {
    let fork = Fork::new();
    fork.user.git("config color.ui always");
    fork.assert_updates_cleanly();
}

#[test]
#[ignore = "needs Git and our README, so .ci/run runs it"]
fn it_works_with_no_prefix_in_diffs() {
    let fork = Fork::new();
    fork.user.git("config diff.noprefix true");
    fork.assert_updates_cleanly();
}

#[test]
#[ignore = "needs Git and our README, so .ci/run runs it"]
fn it_works_with_an_external_diff() {
    let fork = Fork::new();
    fork.user.git("config diff.external echo");
    fork.assert_updates_cleanly();
}

#[test]
#[ignore = "needs Git and our README, so .ci/run runs it"]
fn a_user_who_kept_our_days_can_take_their_updates() {
    let fork = Fork::new();
    fork.assert_updates_cleanly();
    assert_eq!(fork.user.paste("day05/src", &Recipes::read().take_our_days), "");
    fork.user.git("commit -m Days");
    fork.assert_updated();
    assert_eq!(fork.user.git("diff upstream/main HEAD -- day02 day04 day15"), "");
}

#[test]
#[ignore = "needs Git and our README, so .ci/run runs it"]
fn a_copy_without_our_history_is_refused_until_the_histories_are_joined() {
    let fork = Fork::without_history();
    fork.assert_stops("unrelated histories");
    let copied_commit = fork.ours.git("rev-parse HEAD~1");
    let join = Recipes::read().join_histories.replace("COMMIT", &copied_commit);
    assert_eq!(fork.user.paste("", &join), "");
    fork.assert_updates_cleanly();
}
