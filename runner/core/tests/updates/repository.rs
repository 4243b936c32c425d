//! A repository in which Git and Cargo see none of the settings of whoever runs the tests.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

pub struct Repository {
    pub root: PathBuf,
}

impl Repository {
    /// A program that will run at the top, and whose home is the folder `home` beside this one.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        for (name, _) in env::vars_os() {
            if name.to_string_lossy().starts_with("GIT_") {
                command.env_remove(name);
            }
        }
        let home = self.root.with_file_name("home");
        command.env("HOME", &home).env("XDG_CONFIG_HOME", &home).env("CARGO_HOME", &home);
        command.env("GIT_CONFIG_NOSYSTEM", "1").env("GIT_EDITOR", "false").env("LC_ALL", "C");
        command.env("CARGO", env!("CARGO")).env("CARGO_NET_OFFLINE", "true");
        command.current_dir(&self.root);
        command
    }

    /// Runs a Git command that must succeed, and returns its standard output.
    #[track_caller]
    pub fn git(&self, arguments: &str) -> String {
        self.run("git", arguments)
    }

    #[track_caller]
    pub fn cargo(&self, arguments: &str) -> String {
        self.run(env!("CARGO"), arguments)
    }

    #[track_caller]
    fn run(&self, program: &str, arguments: &str) -> String {
        let output = self.command(program).args(words_of(arguments)).output().unwrap();
        assert!(output.status.success(), "{program} {arguments}: {output:?}");
        String::from_utf8(output.stdout).unwrap().trim_end().to_owned()
    }

    pub fn commit(&self) {
        self.git("add --all");
        self.git("commit -m Change");
    }

    pub fn has(&self, path: &str) -> bool {
        self.root.join(path).exists()
    }

    #[track_caller]
    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root.join(path)).unwrap()
    }

    pub fn write(&self, path: &str, text: &str) {
        let path = self.root.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    #[track_caller]
    pub fn replace(&self, path: &str, old: &str, new: &str) {
        let text = self.read(path);
        assert!(text.contains(old), "{path} has no {old:?}");
        self.write(path, &text.replace(old, new));
    }

    pub fn append(&self, path: &str, text: &str) {
        self.write(path, &(self.read(path) + text));
    }

    /// Writes a crate whose manifest ends with its table of dependencies.
    pub fn write_crate(&self, folder: &str, name: &str) {
        let manifest = format!(
            "[package]\nname = \"{name}\"\nversion = \"1.0.0\"\nedition = \"2021\"\n\n\
             [dependencies]\n"
        );
        self.write(&format!("{folder}/Cargo.toml"), &manifest);
        let source = format!("{folder}/src/lib.rs");
        self.write(&source, &first_text(&source));
    }

    /// Writes a day, and lists it last among the runner's days.
    pub fn add_day(&self, folder: &str, name: &str) {
        self.write_crate(folder, name);
        let lines = format!("{name} = {{ path = \"../{folder}\" }}\nrunner-core =");
        self.replace("runner/Cargo.toml", "runner-core =", &lines);
    }

    /// Deletes a day at the top of the workspace, and its line.
    pub fn remove_day(&self, name: &str) {
        fs::remove_dir_all(self.root.join(name)).unwrap();
        self.replace("runner/Cargo.toml", &format!("{name} = {{ path = \"../{name}\" }}\n"), "");
    }

    pub fn write_hook(&self, name: &str, script: &str) {
        self.write_script(&format!(".git/hooks/{name}"), script);
    }

    pub fn write_script(&self, path: &str, script: &str) {
        self.write(path, &format!("#!/bin/sh\n{script}\n"));
        #[cfg(unix)]
        {
            use std::os::unix::fs::PermissionsExt;
            fs::set_permissions(self.root.join(path), fs::Permissions::from_mode(0o755)).unwrap();
        }
    }

    /// The text of every file outside Git's own folder, whether Git tracks it or not.
    pub fn files(&self) -> BTreeMap<PathBuf, String> {
        files_in(&self.root)
    }
}

/// Splits a command line at each space that is outside double quotes.
fn words_of(line: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for (index, piece) in line.split('"').enumerate() {
        if index % 2 == 0 {
            words.extend(piece.split_whitespace());
        } else {
            words.push(piece);
        }
    }
    words
}

fn files_in(folder: &Path) -> BTreeMap<PathBuf, String> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_file() {
            files.insert(path.clone(), fs::read_to_string(path).unwrap());
        } else if !path.ends_with(".git") {
            files.extend(files_in(&path));
        }
    }
    files
}

/// A file's first text. It is long enough for Git to take an edited copy for a rename.
pub fn first_text(path: &str) -> String {
    format!("// version 1\n\n// This is {path}.\n// The file {path} has this line too.\n\n// end\n")
}
