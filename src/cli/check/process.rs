//! Runs a stranger's program once, in bounded time and memory, and leaves nothing running.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::Stdio;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::cli::Failure;
use crate::judge::trial::{Ending, MOST_OUTPUT, Run};

const ERRORS_KEPT: usize = 8 << 10;
const POLL: Duration = Duration::from_millis(1);
/// How long to wait for a pipe that something outside the process group still holds.
const PIPE_GRACE: Duration = Duration::from_secs(1);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub struct Program {
    /// The program and its arguments; never empty.
    pub command: Vec<OsString>,
    pub time_limit: Duration,
}

/// Call once. The program has a process group of its own, so the terminal's Ctrl-C misses it.
pub fn prepare() {
    let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
    super::orphans::adopt();
}

impl Program {
    pub fn run(&self, input: String) -> Result<Run, Failure> {
        let failed = |source| Failure::Start { program: self.command[0].clone(), source };
        let mut child = self.spawn().map_err(failed)?;
        let started = Instant::now();
        if let Some(mut stdin) = child.stdin().take() {
            // A program need not read its input, so this may fail or never finish.
            thread::spawn(move || stdin.write_all(input.as_bytes()));
        }
        let output = Pipe::drain(child.stdout().take(), |bytes| bytes.truncate(MOST_OUTPUT + 1));
        let errors = Pipe::drain(child.stderr().take(), |bytes| {
            bytes.drain(..bytes.len().saturating_sub(ERRORS_KEPT));
        });

        let ending = loop {
            // Only the program itself counts; its children get no extra time.
            match child.inner_mut().try_wait() {
                _ if INTERRUPTED.load(Ordering::Relaxed) => break Err(Failure::Interrupted),
                _ if output.length() > MOST_OUTPUT => break Ok(Ending::Flooded),
                Ok(Some(status)) if status.success() => break Ok(Ending::Finished),
                Ok(Some(status)) => break Ok(Ending::Crashed(status.to_string())),
                Ok(None) if started.elapsed() > self.time_limit => break Ok(Ending::TimedOut),
                Ok(None) => thread::sleep(POLL),
                Err(error) => break Err(failed(error)),
            }
        };
        let time = started.elapsed();
        // The group may be gone already, and the program may have left it.
        let _ = (child.start_kill(), child.inner_mut().start_kill(), child.inner_mut().wait());
        super::orphans::kill();
        Ok(Run { ending: ending?, time, output: output.finish(), errors: errors.finish() })
    }

    fn spawn(&self) -> io::Result<Box<dyn ChildWrapper>> {
        let mut command = CommandWrap::with_new(&self.command[0], |command| {
            command.args(&self.command[1..]);
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn()
    }
}

/// A pipe that a thread keeps empty, so that the program never blocks on it.
struct Pipe {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Pipe {
    fn drain(pipe: Option<impl Read + Send + 'static>, trim: fn(&mut Vec<u8>)) -> Self {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&bytes);
        let reader = thread::spawn(move || {
            let Some(mut pipe) = pipe else { return };
            let mut chunk = vec![0; 1 << 16];
            while let Ok(length @ 1..) = pipe.read(&mut chunk)
                && let Ok(mut bytes) = shared.lock()
            {
                bytes.extend_from_slice(&chunk[..length]);
                trim(&mut bytes);
            }
        });
        Self { bytes, reader }
    }

    fn length(&self) -> usize {
        self.bytes.lock().map_or(0, |bytes| bytes.len())
    }

    fn finish(self) -> Vec<u8> {
        let started = Instant::now();
        while !self.reader.is_finished() && started.elapsed() < PIPE_GRACE {
            thread::sleep(POLL);
        }
        self.bytes.lock().map(|mut bytes| std::mem::take(&mut *bytes)).unwrap_or_default()
    }
}
