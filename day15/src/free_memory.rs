//! How much memory Linux can really give. It would grant more, and kill the process when the game
//! came to use it.

use std::fs;
use std::path::Path;

/// Where each version of control groups keeps its groups, the file with a group's limit, and the
/// line of `memory.stat` that counts what cannot be reclaimed.
const CGROUP_VERSIONS: [[&str; 3]; 2] = [
    ["sys/fs/cgroup", "memory.max", "anon"],
    ["sys/fs/cgroup/memory", "memory.limit_in_bytes", "total_rss"],
];

/// A small game is not checked, since asking takes longer than it does.
pub fn has_room(mebibytes: u64, root: &Path) -> bool {
    mebibytes < 16 || bytes(root).is_none_or(|free| free >> 20 > mebibytes)
}

/// The least that the machine, and every control group around this process, have left. `root` is
/// `/`, except in the test.
fn bytes(root: &Path) -> Option<u64> {
    let read = |path: &Path| fs::read_to_string(root.join(path)).unwrap_or_default();
    let machine = read("proc/meminfo".as_ref());
    let machine = figure(&machine, "MemAvailable:").zip(figure(&machine, "SwapFree:"));
    let mut least = Vec::from_iter(machine.map(|(memory, swap)| (memory + swap) << 10));

    for line in read("proc/self/cgroup".as_ref()).lines() {
        let (version, group) = match line.splitn(3, ':').collect::<Vec<_>>()[..] {
            [_, "", group] => (0, group),
            [_, "memory", group] => (1, group),
            _ => continue,
        };
        let [groups, limit, used] = CGROUP_VERSIONS[version];
        // A container sees its own group as the root, which is the last of the ancestors.
        for group in Path::new(group.trim_start_matches('/')).ancestors() {
            let file = |name| read(&Path::new(groups).join(group).join(name));
            let left =
                |limit: u64| limit.saturating_sub(figure(&file("memory.stat"), used).unwrap_or(0));
            least.extend(file(limit).trim().parse().map(left));
        }
    }
    least.into_iter().min()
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
