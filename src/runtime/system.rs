//! How much memory the operating system lets this process have.

use sysinfo::{MemoryRefreshKind, ProcessRefreshKind, ProcessesToUpdate, System};

/// The least of the machine's memory, its cgroup's, and what `ulimit` leaves.
pub(crate) fn allowed_memory() -> u64 {
    const WHEN_UNKNOWN: u64 = 4 << 30;
    machine_memory().unwrap_or(WHEN_UNKNOWN).min(room_below_ulimit().unwrap_or(u64::MAX))
}

/// Glibc reserves 64 MB of address space for each thread's heap, so a few threads would use up
/// `ulimit -v` before any search begins. Under such a limit, this makes them share one heap.
#[cfg(feature = "cli")]
pub(crate) fn spare_address_space() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    if room_below_ulimit().is_some() {
        use std::ffi::c_int;
        const M_ARENA_MAX: c_int = -8;
        #[allow(unsafe_code)]
        // SAFETY: this is glibc's signature, and the function checks its arguments.
        unsafe extern "C" {
            safe fn mallopt(parameter: c_int, value: c_int) -> c_int;
        }
        mallopt(M_ARENA_MAX, 1);
    }
}

fn machine_memory() -> Option<u64> {
    let mut system = System::new();
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    let total = Some(system.total_memory()).filter(|&total| total > 0)?;
    let cgroup = sysinfo::get_current_pid().ok().and_then(|pid| {
        let only_this = ProcessesToUpdate::Some(&[pid]);
        system.refresh_processes_specifics(only_this, false, ProcessRefreshKind::nothing());
        system.process(pid)?.cgroup_limits()
    });
    let cgroup = cgroup.or_else(|| system.cgroup_limits());
    Some(cgroup.map_or(total, |cgroup| cgroup.total_memory.min(total)))
}

/// What `ulimit -v` and `ulimit -d` leave, if either is set. Only Linux has these files.
fn room_below_ulimit() -> Option<u64> {
    let limits = std::fs::read_to_string("/proc/self/limits").ok()?;
    let figure = |text: &str, label| text.split_once(label)?.1.split_whitespace().next()?.parse::<u64>().ok();
    let room = |(limit, used)| {
        let limit = figure(&limits, limit)?;
        let kibibytes = figure(&std::fs::read_to_string("/proc/self/status").ok()?, used)?;
        Some(limit.saturating_sub(kibibytes << 10))
    };
    [("Max address space", "VmSize:"), ("Max data size", "VmData:")].into_iter().filter_map(room).min()
}
