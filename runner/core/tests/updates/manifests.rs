//! The user's dependencies and code stay, while upstream's arrive.

use crate::fork::{Fork, assert_has};

#[test]
fn neighbouring_dependencies_merge_and_locked_versions_stay() {
    let fork = Fork::new();
    let mine = "words = \"1\"\n# For day 25.\nregex = \"1\"\n";
    fork.user.replace("Cargo.toml", "words = \"1\"\n", mine);
    fork.user.append("runner/Cargo.toml", "regex.workspace = true\n");
    fork.user.cargo("update --workspace");
    fork.user.commit();
    let manifest = fork.user.read("Cargo.toml");

    fork.publish_crate("regex", "1.5.0");
    fork.publish_crate("words", "1.2.0");
    let newer = "words = \"1.2\"\n# For the runner.\nmaps = \"1\"\n";
    fork.upstream.replace("Cargo.toml", "words = \"1\"\n", newer);
    fork.upstream.append("runner/Cargo.toml", "maps.workspace = true\n");
    fork.upstream.commit();
    fork.update();

    let merged = manifest.replace("words = \"1\"\n", newer).replace("level = 1", "level = 3");
    assert_eq!(fork.user.read("Cargo.toml"), merged);
    let lines = "maps.workspace = true\nregex.workspace = true\n";
    assert_has(&fork.user.read("runner/Cargo.toml"), lines);
    assert_has(&fork.user.read("Cargo.lock"), "\"regex\"\nversion = \"1.0.0\"");
    assert_has(&fork.user.read("Cargo.lock"), "\"words\"\nversion = \"1.2.0\"");
}

#[test]
fn a_dependency_written_as_a_table_stays() {
    let fork = Fork::new();
    let table = "\n[dependencies.regex]\nversion = \"1\"\n";
    fork.user.append("runner/Cargo.toml", table);
    fork.user.commit();
    fork.upstream.append("runner/Cargo.toml", "maps = \"1\"\n");
    fork.upstream.commit();
    fork.update();
    let manifest = fork.user.read("runner/Cargo.toml");
    assert_has(&manifest, table);
    assert_has(&manifest, "maps = \"1\"\n");
}

#[test]
fn a_dependency_that_upstream_drops_stays_for_the_crates_that_use_it() {
    let fork = Fork::new();
    fork.user.append("day25/Cargo.toml", "words.workspace = true\n");
    fork.user.commit();
    fork.upstream.replace("Cargo.toml", "bits = \"1\"\nwords = \"1\"\n", "maps = \"1\"\n");
    fork.upstream.replace("common/Cargo.toml", "words", "maps");
    fork.upstream.replace("day04/Cargo.toml", "bits", "maps");
    fork.upstream.commit();
    fork.update();
    assert_has(&fork.user.read("Cargo.toml"), "words = \"1\"");
    assert_has(&fork.user.read("Cargo.toml"), "maps = \"1\"");
}

#[test]
fn a_dependency_that_the_user_dropped_returns_for_upstream_to_use() {
    let fork = Fork::new();
    // This is what `cargo remove` does. It leaves the day's folder.
    fork.user.replace("runner/Cargo.toml", "day04 = { path = \"../day04\" }\n", "");
    fork.user.replace("Cargo.toml", "bits = \"1\"\n", "");
    fork.user.commit();
    fork.upstream.append("common/Cargo.toml", "bits.workspace = true\n");
    fork.upstream.commit();
    fork.update();
    assert_has(&fork.user.read("Cargo.toml"), "bits = \"1\"");
}

#[test]
fn a_dependency_that_both_add_is_a_conflict_only_if_they_differ() {
    let fork = Fork::new();
    fork.user.replace("Cargo.toml", "words =", "maps = \"1\"\nregex = \"1\"\nwords =");
    fork.user.commit();
    fork.upstream.replace("Cargo.toml", "common =", "# Ours.\nmaps = \"1\"\ncommon =");
    fork.upstream.commit();
    fork.update();

    fork.upstream.replace("Cargo.toml", "common =", "regex = \"2\"\ncommon =");
    fork.upstream.commit();
    assert_has(&fork.take_updates_in("", 1), "Cargo.toml: you and upstream both changed it");
    assert_has(&fork.user.read("Cargo.toml"), "regex = \"1\"\n=======\nregex = \"2\"\n");
}

#[test]
fn a_lock_file_that_cargo_has_just_touched_is_committed_with_the_update() {
    let fork = Fork::new();
    fork.user.cargo("update --workspace");
    assert_eq!(fork.user.git("status --porcelain"), " M Cargo.lock");
    fork.update();
}

#[test]
fn a_lock_file_that_the_user_ignores_stays_out_of_git() {
    let fork = Fork::new();
    fork.user.append(".gitignore", "Cargo.lock\n");
    fork.user.git("rm --cached Cargo.lock");
    fork.user.commit();
    fork.upstream.append("Cargo.lock", "# changed\n");
    fork.upstream.commit();
    fork.update();
    assert_eq!(fork.user.git("ls-files Cargo.lock"), "");
}

#[test]
fn the_users_additions_to_common_are_kept() {
    let fork = Fork::new();
    fork.user.append("common/src/lib.rs", "mod search;\n");
    fork.user.write("common/src/search.rs", "// my search\n");
    fork.user.commit();
    fork.update();
    assert!(fork.user.read("common/src/lib.rs").ends_with("mod search;\n"));
    assert_eq!(fork.user.read("common/src/search.rs"), "// my search\n");
}
