//! The memory that Linux's control groups allow, as a container or a batch queue sets it.

use std::fs::read_to_string;
use std::path::Path;

/// The least limit of this process's group and of every group above it. `root` is the file system's.
pub(super) fn memory_limit(root: &Path) -> Option<u64> {
    let groups = read_to_string(root.join("proc/self/cgroup")).ok()?;
    let mounts = read_to_string(root.join("proc/self/mountinfo")).ok()?;
    mounts.lines().filter_map(|mount| limit_in(mount, &groups, root)).min()
}

/// `mount` is a line such as `30 23 0:26 / /sys/fs/cgroup rw - cgroup2 cgroup2 rw`.
fn limit_in(mount: &str, groups: &str, root: &Path) -> Option<u64> {
    let (place, system) = mount.split_once(" - ")?;
    let [_, _, _, shown, mounted_at, ..] = place.split(' ').collect::<Vec<_>>()[..] else { return None };
    let has = |list: &str, name| list.split(',').any(|item| item == name);
    // Past `memory.high` a process is not killed, but slowed to a crawl.
    let (controller, files) = match system.split(' ').collect::<Vec<_>>()[..] {
        ["cgroup2", ..] => ("", &["memory.max", "memory.high"][..]),
        ["cgroup", _, options] if has(options, "memory") => ("memory", &["memory.limit_in_bytes"][..]),
        _ => return None,
    };
    // A line of `groups` is `number:controllers:path`.
    let mut own = groups.lines().filter_map(|line| line.split_once(':')?.1.split_once(':'));
    let (_, group) = own.find(|(controllers, _)| has(controllers, controller))?;
    let below_mount = Path::new(group).strip_prefix(shown).unwrap_or(Path::new(""));
    let mounted_at = root.join(mounted_at.trim_start_matches('/'));
    let paths = below_mount.ancestors().flat_map(|group| files.iter().map(|file| group.join(file)));
    // A group with no limit says `max`, or has no such file.
    paths.filter_map(|path| read_to_string(mounted_at.join(path)).ok()?.trim().parse().ok()).min()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn limit(groups: &str, mounts: &str, files: &[(&str, &str)]) -> Option<u64> {
        let root = tempfile::tempdir().unwrap();
        for (path, text) in
            [("proc/self/cgroup", groups), ("proc/self/mountinfo", mounts)].iter().chain(files)
        {
            let path = root.path().join(path);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, text).unwrap();
        }
        memory_limit(root.path())
    }

    #[test]
    fn the_least_limit_of_any_group_above_counts() {
        let version_2 =
            |files| limit("0::/job/step\n", "30 23 0:26 / /cg rw shared:4 - cgroup2 cgroup2 rw\n", files);
        assert_eq!(version_2(&[("cg/job/step/memory.max", "max\n")]), None);
        assert_eq!(
            version_2(&[("cg/job/step/memory.max", "max\n"), ("cg/job/step/memory.high", "7\n")]),
            Some(7)
        );
        assert_eq!(version_2(&[("cg/job/memory.max", "5\n"), ("cg/other/memory.max", "1\n")]), Some(5));
        assert_eq!(version_2(&[("cg/job/step/memory.max", "9\n"), ("cg/memory.max", "8\n")]), Some(8));
    }

    #[test]
    fn a_container_sees_its_own_group_as_the_mount() {
        let mounts =
            "1 2 0:3 /box /cpu rw - cgroup cgroup rw,cpu\n4 2 0:5 /box /mem rw - cgroup cgroup rw,memory\n";
        assert_eq!(
            limit("5:cpu:/box\n4:memory:/box\n", mounts, &[("mem/memory.limit_in_bytes", "6\n")]),
            Some(6)
        );
    }
}
