//! Real conflicts, and the commands that finish them or back out.

use crate::fork::{Fork, assert_has};
use crate::repository::first_text;

#[test]
fn a_conflict_can_be_backed_out_of_and_then_finished() {
    let fork = Fork::new();
    fork.user.replace("common/src/lib.rs", "version 1", "my version");
    fork.user.commit();
    let files = fork.user.files();
    let message = fork.take_updates_in("", 1);
    assert_has(&message, "- Faster.\n\nConflict: ");
    assert_has(&message, "\n\n  common/src/lib.rs: you and upstream both changed it\n\n");
    assert_has(&fork.user.read("common/src/lib.rs"), ">>>>>>> upstream/main");
    fork.assert_refuses("an earlier update is not committed");

    fork.follow_advice(&message, "To back out");
    assert_eq!(fork.user.files(), files);
    assert_eq!(fork.take_updates_in("", 1), message);

    fork.user.write("common/src/lib.rs", "// version 2, and mine\n");
    fork.user.git("add common/src/lib.rs");
    fork.follow_advice(&message, "To finish");
    fork.assert_updated();
    assert_has(&fork.take_updates_in("", 0), "Nothing new");
    fork.publish_second_update();
    fork.update();
}

#[test]
fn backing_out_keeps_the_users_edits_in_the_stash() {
    let fork = Fork::new();
    fork.user.replace("common/src/lib.rs", "version 1", "my version");
    fork.user.git("rm .ci/run");
    fork.user.commit();
    let files = fork.user.files();
    let message = fork.take_updates_in("", 1);
    fork.user.write("common/src/lib.rs", "// half mended\n");
    fork.user.write("day25/src/lib.rs", "// solved meanwhile\n");
    fork.user.git("add day25");

    fork.follow_advice(&message, "To back out");
    assert_eq!(fork.user.files(), files);
    assert_eq!(fork.user.git("show stash:common/src/lib.rs"), "// half mended");
    assert_eq!(fork.user.git("show stash:day25/src/lib.rs"), "// solved meanwhile");
}

#[test]
fn backing_out_leaves_a_submodule_alone() {
    let fork = Fork::new();
    fork.user.replace("common/src/lib.rs", "version 1", "my version");
    fork.edit_inputs_in_a_submodule();
    let files = fork.user.files();
    fork.follow_advice(&fork.take_updates_in("", 1), "To back out");
    fork.assert_submodule_is_untouched();
    assert_eq!(fork.user.files(), files);
}

#[test]
fn an_edited_file_is_traced_to_where_upstream_moved_it() {
    let fork = Fork::new();
    for path in ["common/src/read.rs", "runner/template/lib.rs.in", ".ci/run"] {
        fork.user.append(path, "// mine\n");
    }
    fork.user.commit();
    fork.upstream.git("mv common/src/read.rs common/src/input.rs");
    fork.upstream.git("rm .ci/run runner/template/lib.rs.in");
    fork.upstream.write("runner/new-day/lib.rs.in", "// rewritten as it was moved\n");
    fork.upstream.commit();

    let list = "
  .ci/run: you changed it, and upstream deleted it
  common/src/read.rs: you changed it, and upstream moved it to common/src/input.rs
  runner/template/lib.rs.in: you changed it, and upstream moved it to runner/new-day/lib.rs.in
";
    assert_has(&fork.take_updates_in("", 1), list);
    assert_has(&fork.user.read("common/src/read.rs"), "// mine");
}

#[test]
fn a_day_is_not_taken_for_a_deleted_template_renamed() {
    let fork = Fork::new();
    let template = first_text("runner/template/lib.rs.in");
    fork.user.git("rm -r runner/template");
    fork.user.add_day("day06", "day06");
    fork.user.write("day06/src/lib.rs", &template);
    fork.user.commit();
    let message = fork.take_updates_in("", 1);
    assert_has(&message, "runner/template/lib.rs.in: you deleted it, and upstream changed it");

    fork.user.git("rm runner/template/lib.rs.in");
    fork.follow_advice(&message, "To finish");
    fork.assert_updated();
    assert_eq!(fork.user.read("day06/src/lib.rs"), template);
    assert!(!fork.user.has("runner/template"));
}
