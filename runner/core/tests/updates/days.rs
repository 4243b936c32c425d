//! Which days, and which README, the user has after an update.

use crate::fork::{Fork, assert_has};

#[test]
fn all_that_the_user_left_alone_is_updated() {
    let fork = Fork::new();
    assert_eq!(
        fork.update(),
        "## Second\n\n- Faster.\n\nUpdated: upstream's changes are merged and committed.\n\
         Check your days with: cargo runner all\n"
    );
    assert_eq!(
        fork.user.git("diff --name-only upstream/main"),
        ".upstream-commit\nCargo.lock\nday25/Cargo.toml\nday25/src/lib.rs\nrunner/Cargo.toml"
    );
    let head = fork.user.git("rev-parse HEAD");
    assert_has(&fork.take_updates_in("", 0), "Nothing new");
    assert_eq!(fork.user.git("rev-parse HEAD"), head);
}

#[test]
fn a_replaced_day_an_edited_day_and_an_edited_readme_are_kept_whole_through_every_update() {
    let fork = Fork::new();
    fork.user.write("day02/src/lib.rs", "// another year\n");
    fork.user.append("day15/Cargo.toml", "# mine\n");
    fork.user.append("README.md", "mine\n");
    fork.user.commit();
    let own_commit = fork.user.git("rev-parse HEAD");
    assert_has(&fork.update(), "Left out, to keep what you have: README.md, day02, day15.");

    for addition in ["// second\n", "// third\n"] {
        for path in ["README.md", "day02/src/lib.rs", "day04/src/lib.rs", "day15/src/new.rs"] {
            fork.upstream.append(path, addition);
        }
        fork.upstream.commit();
        assert!(!fork.update().contains("Faster"));
        assert_has(&fork.user.read("day04/src/lib.rs"), addition);
    }
    assert_eq!(fork.user.git(&format!("diff {own_commit} -- day02 day15 README.md")), "");
}

#[test]
fn removed_days_and_a_removed_readme_stay_removed() {
    let fork = Fork::new();
    for day in ["day02", "day04", "day15"] {
        fork.user.remove_day(day);
    }
    fork.user.git("rm README.md");
    fork.user.commit();
    fork.update();
    for path in ["day02", "day04", "day15", "README.md"] {
        assert!(!fork.user.has(path), "{path} is back");
        assert!(!fork.user.read("runner/Cargo.toml").contains(path));
    }
}

#[test]
fn a_day_in_a_years_folder_is_not_taken_for_a_renamed_one() {
    let fork = Fork::new();
    fork.user.write("2020/notes", "");
    fork.user.git("mv day15 2020/day15");
    fork.user.replace("runner/Cargo.toml", "../day15", "../2020/day15");
    fork.user.commit();
    fork.update();
    assert_eq!(fork.user.git("diff HEAD~1 HEAD -- 2020 day15"), "");
    assert_has(&fork.user.read("runner/Cargo.toml"), "../2020/day15");
}

#[test]
fn a_parked_day_is_updated_and_stays_parked() {
    let fork = Fork::new();
    fork.user.replace("runner/Cargo.toml", "day02\" }", "day02\", optional = true }");
    fork.user.commit();
    fork.update();
    assert_has(&fork.user.read("day02/src/lib.rs"), "version 2");
    assert_has(&fork.user.read("runner/Cargo.toml"), "day02\", optional = true }");
}

#[test]
fn a_new_day_arrives_with_its_line_and_the_list_stays_sorted() {
    let fork = Fork::new();
    fork.user.remove_day("day15");
    fork.user.commit();
    fork.upstream.add_day("day20", "day20");
    fork.upstream.commit();
    fork.update();
    assert!(fork.user.has("day20/src/lib.rs"));
    let lines = "day04\" }\nday20 = { path = \"../day20\" }\nday25 =";
    assert_has(&fork.user.read("runner/Cargo.toml"), lines);
}

#[test]
fn a_new_day_stays_away_if_the_user_has_its_folder_its_name_or_its_number() {
    let fork = Fork::new();
    fork.user.add_day("2022/day17", "day17");
    fork.user.add_day("day18_2023", "day18_2023");
    fork.user.write("day19/notes", "mine\n");
    fork.user.commit();
    let manifest = fork.user.read("runner/Cargo.toml");
    for day in ["day17", "day18", "day19", "day25"] {
        fork.upstream.add_day(day, day);
        fork.upstream.append(&format!("{day}/src/lib.rs"), "// upstream's\n");
    }
    fork.upstream.commit();
    assert_has(&fork.update(), "day17, day18, day19, day25.");

    fork.upstream.append("day17/src/lib.rs", "// more\n");
    fork.upstream.append("day25/src/lib.rs", "// more\n");
    fork.upstream.commit();
    fork.update();
    assert_eq!(fork.user.git("ls-files day17 day18 day19"), "day19/notes");
    assert_eq!(fork.user.read("runner/Cargo.toml"), manifest.replace("version 1", "version 2"));
}

#[test]
fn a_day_that_upstream_removes_goes_only_if_the_user_left_it_alone() {
    let fork = Fork::new();
    fork.user.append("day15/src/lib.rs", "// mine\n");
    fork.user.commit();
    fork.upstream.remove_day("day02");
    fork.upstream.remove_day("day15");
    fork.upstream.commit();
    fork.update();
    assert!(!fork.user.has("day02"));
    assert_has(&fork.user.read("day15/src/lib.rs"), "// mine");
    assert_has(&fork.user.read("runner/Cargo.toml"), "../day15");
}

/// Takes an update that leaves out a day and the README, and then undoes the edits to those.
fn undo_edits_after_an_update(fork: &Fork) {
    fork.user.append("day02/src/lib.rs", "// mine\n");
    fork.user.append("README.md", "mine\n");
    fork.user.commit();
    assert_has(&fork.update(), "Left out, to keep what you have: README.md, day02.");
    fork.user.git("revert --no-edit HEAD~1");
}

#[test]
fn a_day_that_was_left_out_catches_up_once_its_edit_is_undone() {
    let fork = Fork::new();
    undo_edits_after_an_update(&fork);
    fork.take_second_update();
    assert_eq!(fork.user.git("diff upstream/main -- README.md"), "");
}

#[test]
fn a_day_that_was_left_out_waits_for_the_next_update() {
    let fork = Fork::new();
    undo_edits_after_an_update(&fork);
    assert_has(&fork.take_updates_in("", 0), "Nothing new");
    assert_has(&fork.user.read("day02/src/lib.rs"), "version 1");
}
