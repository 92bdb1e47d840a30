//! Keeps a changed program from writing, removing or starting anything outside its own folder.
//! Only Linux 6.2 and later can enforce that. Elsewhere [`confine`] fails.

#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
pub use linux::confine;

#[cfg(not(all(target_os = "linux", target_pointer_width = "64")))]
pub fn confine(_: &mut std::process::Command, _: &std::path::Path) -> std::io::Result<()> {
    Err(std::io::ErrorKind::Unsupported.into())
}

#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
mod linux {
    use std::collections::BTreeMap;
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::path::Path;
    use std::process::Command;

    use landlock::{
        ABI, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
        RulesetCreatedAttr, RulesetError, path_beneath_rules,
    };
    use seccompiler::{
        BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
        SeccompFilter, SeccompRule,
    };

    /// Landlock guards the contents and the names of files. These calls do harm in other ways.
    const REFUSED_CALLS: &[i64] = &[
        // They start, signal or talk to another process. Without `clone3`, threads use `clone`.
        libc::SYS_clone3,
        libc::SYS_kill,
        libc::SYS_pidfd_send_signal,
        libc::SYS_rt_sigqueueinfo,
        libc::SYS_socket,
        libc::SYS_io_uring_setup,
        // They change a file's rights, owner, times or attributes.
        libc::SYS_fchmod,
        libc::SYS_fchmodat,
        FCHMODAT2,
        libc::SYS_fchown,
        libc::SYS_fchownat,
        libc::SYS_utimensat,
        libc::SYS_setxattr,
        libc::SYS_lsetxattr,
        libc::SYS_fsetxattr,
        libc::SYS_removexattr,
        libc::SYS_lremovexattr,
        libc::SYS_fremovexattr,
    ];
    /// It has this number on every processor, though `libc` names it only for some.
    const FCHMODAT2: i64 = 452;

    /// Older forms of the calls above, which later processors never had.
    #[cfg(target_arch = "x86_64")]
    const OLDER_REFUSED_CALLS: &[i64] = &[
        libc::SYS_fork,
        libc::SYS_vfork,
        libc::SYS_chmod,
        libc::SYS_chown,
        libc::SYS_lchown,
        libc::SYS_utime,
        libc::SYS_utimes,
        libc::SYS_futimesat,
    ];
    #[cfg(not(target_arch = "x86_64"))]
    const OLDER_REFUSED_CALLS: &[i64] = &[];

    #[allow(unsafe_code)]
    pub fn confine(command: &mut Command, folder: &Path) -> io::Result<()> {
        let mut files = Some(writable_only(folder).map_err(io::Error::other)?);
        let calls = filter_of_calls().map_err(io::Error::other)?;
        let restrict = move || {
            let is_restricted = files.take().is_some_and(|files| files.restrict_self().is_ok())
                && seccompiler::apply_filter(&calls).is_ok();
            if is_restricted { Ok(()) } else { Err(io::ErrorKind::Unsupported.into()) }
        };
        // SAFETY: `restrict` runs between fork and exec. It only makes system calls, with rules that
        // were built beforehand, so it neither allocates nor takes a lock.
        unsafe { command.pre_exec(restrict) };
        Ok(())
    }

    fn writable_only(folder: &Path) -> Result<RulesetCreated, RulesetError> {
        // This version is the first that guards against truncating a file.
        let writing = AccessFs::from_write(ABI::V3);
        Ruleset::default()
            .set_compatibility(CompatLevel::HardRequirement)
            .handle_access(writing)?
            .create()?
            .add_rules(path_beneath_rules([folder, Path::new("/dev/null")], writing))
    }

    fn filter_of_calls() -> Result<BpfProgram, BackendError> {
        let mut refused = BTreeMap::new();
        for &call in REFUSED_CALLS.iter().chain(OLDER_REFUSED_CALLS) {
            refused.insert(call, Vec::new());
        }
        let thread_flag = SeccompCmpOp::MaskedEq(libc::CLONE_THREAD as u64);
        let is_no_thread = SeccompCondition::new(0, SeccompCmpArgLen::Dword, thread_flag, 0)?;
        refused.insert(libc::SYS_clone, vec![SeccompRule::new(vec![is_no_thread])?]);

        let refusal = SeccompAction::Errno(libc::ENOSYS as u32);
        let processor = std::env::consts::ARCH.try_into()?;
        SeccompFilter::new(refused, SeccompAction::Allow, refusal, processor)?.try_into()
    }
}
