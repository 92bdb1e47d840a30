//! Children that leave their process group. On Linux they can be adopted and killed. A Windows job
//! holds them anyway; on macOS they escape.

#[cfg(target_os = "linux")]
pub fn adopt() {
    let _ = nix::sys::prctl::set_child_subreaper(true);
}

/// Call only when no program is being waited for: every child that is left is an orphan.
#[cfg(target_os = "linux")]
pub fn kill() {
    use nix::sys::signal::{Signal, kill};
    use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
    use nix::unistd::Pid;

    let own_id = std::process::id().to_string();
    let as_child = |entry: std::fs::DirEntry| {
        let id = entry.file_name().to_str()?.parse().ok()?;
        let stat = std::fs::read(entry.path().join("stat")).ok()?;
        // "id (name) state parent ...", where the name may hold anything.
        let fields = stat.rsplit(|&byte| byte == b')').next()?;
        let parent = fields.split(|&byte| byte == b' ').nth(2)?;
        (parent == own_id.as_bytes()).then(|| Pid::from_raw(id))
    };
    // Killing an orphan hands its own children over, so this goes on until there are none.
    while let Ok(status) = waitpid(None, Some(WaitPidFlag::WNOHANG)) {
        if status != WaitStatus::StillAlive {
            continue;
        }
        let entries = std::fs::read_dir("/proc").into_iter().flatten().flatten();
        let mut has_killed = false;
        for child in entries.filter_map(as_child) {
            if kill(child, Signal::SIGKILL).is_ok() && waitpid(child, None).is_ok() {
                has_killed = true;
            }
        }
        if !has_killed {
            return;
        }
    }
}

#[cfg(not(target_os = "linux"))]
pub fn adopt() {}

#[cfg(not(target_os = "linux"))]
pub fn kill() {}
