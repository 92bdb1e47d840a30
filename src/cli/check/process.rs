//! Runs a stranger's program once, in bounded time and memory, and leaves nothing running.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};
use tempfile::TempDir;

use crate::cli::CommandError;
use crate::judge::trial::{Ending, MOST_OUTPUT, Run};
use crate::text::decode::decode;

/// This is enough for the 1,024 frames that Java prints under the name of an exception.
const ERRORS_KEPT: usize = 256 << 10;
const POLL: Duration = Duration::from_millis(1);
/// Something outside the process group may still hold a pipe, so its end is awaited only this long.
const PIPE_GRACE: Duration = Duration::from_secs(1);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub struct Program {
    /// This is the program and its arguments, so it is never empty.
    pub command: Vec<OsString>,
    pub time_limit: Duration,
    /// Each run gets an empty working folder inside this one. Without it, a run works in the user's.
    pub folder: Option<PathBuf>,
}

/// Call once. The program has a process group of its own, so the terminal's Ctrl-C misses it.
pub fn prepare() {
    let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
    super::orphans::adopt();
}

impl Program {
    pub fn run(&self, input: &str) -> Result<Run, CommandError> {
        let failed = |source| CommandError::Start { program: self.command[0].clone(), source };
        // Files, not pipes: on `process.exit()`, Node drops whatever a pipe has not yet taken.
        let stdin = file_holding(input).map_err(CommandError::Temporary)?;
        let output = file_holding("").map_err(CommandError::Temporary)?;
        let stdout = output.try_clone().map_err(CommandError::Temporary)?;
        let working_folder = self.folder.as_deref().map(working_folder_in).transpose();
        let working_folder = working_folder.map_err(CommandError::Temporary)?;
        let folder = working_folder.as_ref().map(TempDir::path);
        let mut child = self.spawn(stdin, stdout, folder).map_err(failed)?;
        let started = Instant::now();
        let errors = Tail::of(child.stderr().take());
        let has_flooded = || output.metadata().is_ok_and(|file| file.len() > MOST_OUTPUT as u64);

        let ending = loop {
            // Only the program itself counts; its children get no extra time.
            match child.inner_mut().try_wait() {
                _ if INTERRUPTED.load(Ordering::Relaxed) => break Err(CommandError::Interrupted),
                _ if has_flooded() => break Ok(Ending::Flooded),
                Ok(Some(status)) if status.success() => break Ok(Ending::Finished),
                Ok(Some(status)) => break Ok(Ending::Crashed(status.to_string())),
                Ok(None) if started.elapsed() > self.time_limit => break Ok(Ending::TimedOut),
                Ok(None) => thread::sleep(POLL),
                Err(error) => break Err(failed(error)),
            }
        };
        let time = started.elapsed();
        // The group may be gone already, and the program may have left it.
        let _ = child.start_kill();
        let _ = child.inner_mut().start_kill();
        let _ = child.inner_mut().wait();
        super::orphans::kill();
        let output = start_of(output).map_err(CommandError::Temporary)?;
        let errors = errors.finish();
        Ok(Run {
            ending: ending?,
            time,
            output: decode(&output).into(),
            errors: decode(&errors).into(),
        })
    }

    fn spawn(
        &self,
        stdin: File,
        stdout: File,
        folder: Option<&Path>,
    ) -> io::Result<Box<dyn ChildWrapper>> {
        let mut command = CommandWrap::with_new(&self.command[0], |command| {
            command.args(&self.command[1..]);
            command.stdin(stdin).stdout(stdout).stderr(Stdio::piped());
            if let Some(folder) = folder {
                // A compiler that is killed cannot remove its own temporary files.
                command
                    .current_dir(folder)
                    .envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
                // GCC's warnings are recognised by their English words.
                command.env("LANGUAGE", "en");
                // With this, Node prints a number in colour, which no judge's Node does.
                command.env_remove("FORCE_COLOR");
            }
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn()
    }
}

/// Some judges run a program in `/`, so solutions also read `./dev/stdin`.
fn working_folder_in(parent: &Path) -> io::Result<TempDir> {
    let folder = tempfile::tempdir_in(parent)?;
    #[cfg(unix)]
    {
        let devices = folder.path().join("dev");
        std::fs::create_dir(&devices)?;
        std::os::unix::fs::symlink("/dev/stdin", devices.join("stdin"))?;
    }
    Ok(folder)
}

/// It has no name, so it is gone however this process ends.
fn file_holding(text: &str) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(text.as_bytes())?;
    file.rewind()?;
    Ok(file)
}

fn start_of(mut output: File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    output.rewind()?;
    output.take(MOST_OUTPUT as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The end of a pipe that a thread keeps empty, so that the program never blocks on it.
struct Tail {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Tail {
    fn of(pipe: Option<impl Read + Send + 'static>) -> Self {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&bytes);
        let reader = thread::spawn(move || {
            let Some(mut pipe) = pipe else { return };
            let mut chunk = vec![0; 1 << 16];
            while let Ok(length @ 1..) = pipe.read(&mut chunk)
                && let Ok(mut bytes) = shared.lock()
            {
                bytes.extend_from_slice(&chunk[..length]);
                let excess = bytes.len().saturating_sub(ERRORS_KEPT);
                bytes.drain(..excess);
            }
        });
        Self { bytes, reader }
    }

    fn finish(self) -> Vec<u8> {
        let started = Instant::now();
        while !self.reader.is_finished() && started.elapsed() < PIPE_GRACE {
            thread::sleep(POLL);
        }
        self.bytes.lock().map(|mut bytes| std::mem::take(&mut *bytes)).unwrap_or_default()
    }
}
