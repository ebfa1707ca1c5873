//! On Windows, a run is a job object, which the system ends when its last handle closes.

use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::ptr::{null, null_mut};
use std::time::{Duration, Instant};

use windows_sys::Win32::Foundation::HANDLE;
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation,
    JobObjectBasicProcessIdList, JobObjectExtendedLimitInformation, QueryInformationJobObject,
    SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION,
    PROCESS_VM_READ,
};

use super::Usage;
use crate::limits::RunLimits;

#[link(name = "ntdll")]
unsafe extern "system" {
    /// The standard library does not give out the thread that `ResumeThread` would need.
    fn NtResumeProcess(process: HANDLE) -> i32;
}

/// Windows does not say which process is waiting for a processor, so a run counts as working if it
/// has had one within this time.
const LATELY: Duration = Duration::from_millis(500);

pub struct Supervisor;

impl Supervisor {
    pub fn new(_: &Path) -> io::Result<Self> {
        Ok(Self)
    }

    pub fn start(&self, mut command: Command, _: RunLimits) -> io::Result<Tree> {
        let job = new_job()?;
        // It stays suspended until it is in the job, so that no child of it starts outside.
        let mut leader =
            command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        // SAFETY: both handles are open.
        let has_started = unsafe {
            AssignProcessToJobObject(job.as_raw_handle(), leader.as_raw_handle()) != 0
                && NtResumeProcess(leader.as_raw_handle()) >= 0
        };
        if !has_started {
            let error = io::Error::last_os_error();
            let _ = leader.kill();
            return Err(error);
        }
        Ok(Tree { job, leader, time: Duration::ZERO, last_work: Instant::now() })
    }
}

fn new_job() -> io::Result<OwnedHandle> {
    // SAFETY: null asks for the default rights and no name, and the new handle has no other owner.
    let job = unsafe { owned(CreateJobObjectW(null(), null())) }?;
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    // The second flag keeps a crash from opening a dialogue box.
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    let place = (&raw const limits).cast();
    let size = size_of_val(&limits) as u32;
    let class = JobObjectExtendedLimitInformation;
    // SAFETY: the handle is open, and `place` points to `size` bytes of the class's type.
    match unsafe { SetInformationJobObject(job.as_raw_handle(), class, place, size) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(job),
    }
}

/// # Safety
///
/// `handle` is null, or is open and has no other owner.
unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    if handle.is_null() {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: the caller promises it.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

pub struct Tree {
    job: OwnedHandle,
    leader: Child,
    time: Duration,
    last_work: Instant,
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for more than one.
#[derive(Default)]
#[repr(C)]
struct Members {
    counts: [u32; 2],
    ids: [usize; 32],
}

impl Tree {
    /// How the first process ended, if it has.
    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.leader.try_wait()
    }

    /// The most resident bytes that the first process held, or 0 if that is not known.
    pub fn peak_memory(&self) -> u64 {
        memory_of(&self.leader).PeakWorkingSetSize as u64
    }

    pub fn usage(&mut self) -> Usage {
        let time = self.time_used();
        if time > self.time {
            self.time = time;
            self.last_work = Instant::now();
        }
        // SAFETY: `Members` is plain numbers.
        let members: Members = unsafe { self.ask(JobObjectBasicProcessIdList) };
        let memory = members.ids.into_iter().filter(|&id| id != 0).filter_map(resident_bytes).sum();
        Usage { time, memory, is_working: self.last_work.elapsed() < LATELY }
    }

    /// Ends every process, and tells the processor time that they used.
    pub fn end(mut self) -> Duration {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
        let _ = self.leader.wait();
        // The folder cannot be removed while a dying process still holds it.
        let began = Instant::now();
        while self.accounts().ActiveProcesses > 0 && began.elapsed() < LATELY {
            std::thread::sleep(Duration::from_millis(1));
        }
        self.time_used()
    }

    fn time_used(&self) -> Duration {
        let accounts = self.accounts();
        Duration::from_nanos(100 * (accounts.TotalKernelTime + accounts.TotalUserTime) as u64)
    }

    fn accounts(&self) -> JOBOBJECT_BASIC_ACCOUNTING_INFORMATION {
        // SAFETY: the type is plain numbers.
        unsafe { self.ask(JobObjectBasicAccountingInformation) }
    }

    /// # Safety
    ///
    /// Any bytes make a valid `T`.
    unsafe fn ask<T: Default>(&self, class: JOBOBJECTINFOCLASS) -> T {
        let mut answer = T::default();
        let place = (&raw mut answer).cast();
        let size = size_of::<T>() as u32;
        // SAFETY: the handle is open, and `place` points to `size` bytes that may be anything.
        unsafe {
            QueryInformationJobObject(self.job.as_raw_handle(), class, place, size, null_mut())
        };
        answer
    }
}

/// The memory that a process really holds. The job's own figure would count large arrays that are
/// never touched, which judges do not count.
fn resident_bytes(id: usize) -> Option<u64> {
    let rights = PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ;
    // SAFETY: the new handle has no other owner.
    let process = unsafe { owned(OpenProcess(rights, 0, id as u32)) }.ok()?;
    Some(memory_of(&process).WorkingSetSize as u64)
}

/// The counters of a process, which are all 0 if they cannot be read.
fn memory_of(process: &impl AsRawHandle) -> PROCESS_MEMORY_COUNTERS {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the handle is open, and `counters` has `size` bytes.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) };
    counters
}
