//! The limits that programs inherit from the command, on Linux.

/// Call it before any program is started.
#[cfg(target_os = "linux")]
pub fn set() {
    use nix::sys::resource::{Resource, getrlimit, setrlimit};

    // A search crashes thousands of programs, and each would leave a dump of its memory.
    let _ = setrlimit(Resource::RLIMIT_CORE, 0, 0);
    if let Ok((_, most)) = getrlimit(Resource::RLIMIT_STACK) {
        let _ = setrlimit(Resource::RLIMIT_STACK, most.min(WANTED_STACK), most);
    }
}

/// Tells whether a program starts as on the judge: on Linux, and with the judge's stack.
#[cfg(target_os = "linux")]
pub fn are_the_judges() -> bool {
    use nix::sys::resource::{Resource, getrlimit};

    getrlimit(Resource::RLIMIT_STACK).is_ok_and(|(stack, _)| stack >= WANTED_STACK)
}

#[cfg(target_os = "linux")]
const WANTED_STACK: libc::rlim_t = crate::model::limits::JUDGE_STACK_BYTES as libc::rlim_t;

#[cfg(not(target_os = "linux"))]
pub fn set() {}

#[cfg(not(target_os = "linux"))]
pub fn are_the_judges() -> bool {
    false
}
