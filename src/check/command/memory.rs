//! Measures the memory of a running program and of all that it has started.
//!
//! As on a judge, only memory that is in use counts. A limit on addresses would refuse Java and Node,
//! which reserve far more than they touch, and macOS does not enforce one.

use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// A program can fill about 50 MB in this time.
const BETWEEN_MEASUREMENTS: Duration = Duration::from_millis(20);
/// Finding the children means reading every process, so only one measurement in so many does that.
const MEASUREMENTS_PER_SEARCH: u32 = 10;

pub struct MemoryMeter {
    system: System,
    /// The program comes first.
    family: Vec<Pid>,
    measurements: u32,
    last_measured: Instant,
    bytes: u64,
}

impl MemoryMeter {
    pub fn of(process_id: u32) -> Self {
        Self {
            system: System::new(),
            family: vec![Pid::from_u32(process_id)],
            measurements: 0,
            last_measured: Instant::now(),
            bytes: 0,
        }
    }

    /// It may be asked as often as one likes, and measures again only when that is due.
    pub fn bytes_in_use(&mut self) -> u64 {
        if self.last_measured.elapsed() >= BETWEEN_MEASUREMENTS {
            self.measure();
            self.last_measured = Instant::now();
        }
        self.bytes
    }

    fn measure(&mut self) {
        self.measurements += 1;
        let memory = ProcessRefreshKind::nothing().with_memory();
        if self.measurements.is_multiple_of(MEASUREMENTS_PER_SEARCH) {
            self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, memory);
            self.find_children();
        } else {
            let family = ProcessesToUpdate::Some(&self.family);
            self.system.refresh_processes_specifics(family, true, memory);
        }
        let running = self.family.iter().filter_map(|&id| self.system.process(id));
        self.bytes = running.map(|process| process.memory()).sum();
    }

    fn find_children(&mut self) {
        let mut index = 0;
        while let Some(&parent) = self.family.get(index) {
            let parent_started = self.system.process(parent).map_or(u64::MAX, |it| it.start_time());
            for (id, process) in self.system.processes() {
                // Linux lists threads too, and Windows reuses the id of a parent that has ended.
                let is_child = process.parent() == Some(parent)
                    && process.thread_kind().is_none()
                    && process.start_time() >= parent_started;
                if is_child && !self.family.contains(id) {
                    self.family.push(*id);
                }
            }
            index += 1;
        }
    }
}
