//! How much memory Linux can really give. It would grant more, and kill the process when the game
//! came to use it.

use std::fs;
use std::path::{Path, PathBuf};

/// The names by which one version of control groups tells of a group's memory.
struct Version {
    /// The file that holds the group's limit.
    limit: &'static str,
    /// The line of `memory.stat` that counts what cannot be reclaimed.
    used: &'static str,
}

const VERSION_1: Version = Version { limit: "memory.limit_in_bytes", used: "total_rss" };
const VERSION_2: Version = Version { limit: "memory.max", used: "anon" };

/// A small game is not checked, since asking takes longer than it does.
pub fn has_room(mebibytes: u64, root: &Path) -> bool {
    mebibytes < 16 || bytes(root).is_none_or(|free| free >> 20 > mebibytes)
}

/// The least that the machine, and every control group around this process, have left. `root` is
/// `/`, except in the test.
fn bytes(root: &Path) -> Option<u64> {
    let machine = read(&root.join("proc/meminfo"));
    let machine = figure(&machine, "MemAvailable:").zip(figure(&machine, "SwapFree:"));
    let mut least = Vec::from_iter(machine.map(|(memory, swap)| (memory + swap) << 10));

    for line in read(&root.join("proc/self/cgroup")).lines() {
        let (version, mounts, group) = match line.splitn(3, ':').collect::<Vec<_>>()[..] {
            [_, "", group] => (VERSION_2, vec![root.join("sys/fs/cgroup")], group),
            [_, controllers, group] if lists_memory(controllers) => {
                (VERSION_1, version_1_mounts(root), group)
            }
            _ => continue,
        };
        // A container sees its own group as the root, which is the last of the ancestors.
        for group in Path::new(group.trim_start_matches('/')).ancestors() {
            for mount in &mounts {
                least.extend(left_in_group(&mount.join(group), &version));
            }
        }
    }
    least.into_iter().min()
}

/// The folders at which version 1 has mounted the memory controller. Where that shares a hierarchy
/// with other controllers, the folder may have any name, such as `cpu,memory`.
fn version_1_mounts(root: &Path) -> Vec<PathBuf> {
    let mut mounts = Vec::new();
    for line in read(&root.join("proc/self/mounts")).lines() {
        if let [_, folder, "cgroup", options, ..] = line.split(' ').collect::<Vec<_>>()[..]
            && lists_memory(options)
        {
            mounts.push(root.join(folder.trim_start_matches('/')));
        }
    }
    mounts
}

/// Is `memory` one of the words in a list with commas?
fn lists_memory(list: &str) -> bool {
    list.split(',').any(|word| word == "memory")
}

/// The bytes that the control group in `folder` has left, or `None` if it has no limit.
fn left_in_group(folder: &Path, version: &Version) -> Option<u64> {
    let limit: u64 = read(&folder.join(version.limit)).trim().parse().ok()?;
    let used = figure(&read(&folder.join("memory.stat")), version.used).unwrap_or(0);
    Some(limit.saturating_sub(used))
}

/// A file that cannot be read counts as empty.
fn read(file: &Path) -> String {
    fs::read_to_string(file).unwrap_or_default()
}

fn figure(report: &str, label: &str) -> Option<u64> {
    report.split_whitespace().skip_while(|&word| word != label).nth(1)?.parse().ok()
}

#[test]
fn the_tightest_limit_counts() {
    let root = tempfile::TempDir::new().unwrap();
    assert_eq!(bytes(root.path()), None);
    for (path, text, wanted) in [
        ("proc/meminfo", "MemFree: 1 kB\nMemAvailable:  8 kB\nSwapFree: 1 kB\n", 9216),
        ("proc/self/cgroup", "4:memory:/docker/1\n3:cpu:/other\n0::/a/b\n", 9216),
        ("proc/self/mounts", "cgroup /sys/fs/cgroup/memory cgroup rw,memory 0 0\n", 9216),
        ("sys/fs/cgroup/a/b/memory.max", "max\n", 9216),
        ("sys/fs/cgroup/a/memory.max", "5000\n", 5000),
        ("sys/fs/cgroup/a/memory.stat", "anon_thp 7\nanon 1000\nfile 3000\n", 4000),
        ("sys/fs/cgroup/other/memory.max", "1\n", 4000),
        ("sys/fs/cgroup/memory/memory.limit_in_bytes", "2000\n", 2000),
        ("sys/fs/cgroup/memory/memory.stat", "rss 1\ntotal_rss 2001\n", 0),
    ] {
        let path = root.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(&path, text)).unwrap();
        assert_eq!(bytes(root.path()), Some(wanted), "{path:?}");
    }
}

#[test]
fn the_memory_controller_may_share_a_hierarchy_that_is_mounted_anywhere() {
    for (controllers, folder, wanted) in [
        ("cpu,memory", "sys/fs/cgroup/cpu,memory", Some(2000)),
        ("memory,hugetlb", "cgroup/jobs", Some(2000)),
        ("cpu,name=memory", "sys/fs/cgroup/memory", None),
    ] {
        let root = tempfile::TempDir::new().unwrap();
        let mounts = format!(
            "cgroup /other cgroup rw,pids 0 0\ncgroup /{folder} cgroup rw,{controllers} 0 0\n"
        );
        for (path, text) in [
            ("proc/self/cgroup", format!("4:{controllers}:/job\n").as_str()),
            ("proc/self/mounts", &mounts),
            ("other/job/memory.limit_in_bytes", "1\n"),
            (&format!("{folder}/job/memory.limit_in_bytes"), "2000\n"),
        ] {
            let path = root.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        assert_eq!(bytes(root.path()), wanted, "{controllers}");
    }
}

#[test]
fn a_game_must_leave_some_memory_free() {
    let root = tempfile::TempDir::new().unwrap();
    assert!(has_room(1 << 40, root.path()));
    fs::create_dir(root.path().join("proc")).unwrap();
    fs::write(root.path().join("proc/meminfo"), "MemAvailable: 102400 kB\nSwapFree: 0 kB").unwrap();
    assert_eq!([99, 100].map(|mebibytes| has_room(mebibytes, root.path())), [true, false]);
}

#[test]
fn this_machine_has_more_than_a_mebibyte_and_less_than_an_exbibyte() {
    assert!((1 << 20..1 << 60).contains(&bytes("/".as_ref()).unwrap()));
}
