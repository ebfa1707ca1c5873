//! Keeping a program away from everything but the system, its tools and its own files.
//!
//! Only Linux can do that here, with Landlock. It needs no special rights, and what it forbids to a
//! process is forbidden to all that the process starts.

use std::path::Path;

use anyhow::{Result, ensure};
pub(crate) use system::{check, confine};

/// What every program may read and run.
#[rustfmt::skip]
const SYSTEM: [&str; 11] = [
    "/usr", "/lib", "/lib64", "/bin", "/sbin", "/etc", "/proc", "/sys", "/dev/urandom", "/dev/random",
    "/dev/zero",
];

/// Fails if confined programs could read `path`. A folder cannot be hidden within a readable one.
pub fn check_hidden(path: &Path) -> Result<()> {
    let real = path.canonicalize().unwrap_or_default();
    let is_hidden = !SYSTEM.iter().any(|folder| real.starts_with(folder));
    ensure!(is_hidden, "{} is within a folder of the system, which all may read", path.display());
    Ok(())
}

#[cfg(target_os = "linux")]
mod system {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::path::{Path, PathBuf};
    use std::process::Command;

    use anyhow::{Context, Result};
    use landlock::{
        ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
        RulesetCreatedAttr, Scope, path_beneath_rules,
    };
    use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

    /// An older kernel holds as much of this version of Landlock as it knows.
    const VERSION: ABI = ABI::V9;

    /// Fails unless the kernel can at least keep a program away from files.
    pub fn check() -> Result<()> {
        let required = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        let created = required.handle_access(AccessFs::from_all(ABI::V1)).and_then(Ruleset::create);
        created.ok().map(drop).context("this Linux has no Landlock, or has it switched off")
    }

    /// Lets `command` write only in `folder`, and read besides that only the system and `readable`.
    #[expect(unsafe_code, reason = "there is no safe way to act on a child before it starts")]
    pub fn confine(command: &mut Command, folder: &Path, readable: &[PathBuf]) -> Result<()> {
        let reading = AccessFs::from_read(VERSION);
        let everything = AccessFs::from_all(VERSION);
        let rules = Ruleset::default()
            .handle_access(everything)?
            .handle_access(AccessNet::from_all(VERSION))?
            .scope(Scope::from_all(VERSION))?
            .create()?
            .add_rules(path_beneath_rules(super::SYSTEM, reading))?
            .add_rules(path_beneath_rules(readable, reading))?
            .add_rules(path_beneath_rules([folder, Path::new("/dev/null")], everything))?;
        // Applying the rules uses them up, and the closure may not give away what it holds.
        let mut rules = Some(rules);
        let restrict = move || {
            // With root's powers, a program could read our environment from `/proc` all the same.
            let none = CapabilitySet::empty();
            let powerless = CapabilitySets { effective: none, permitted: none, inheritable: none };
            set_capabilities(None, powerless)?;
            match rules.take().map(|rules| rules.restrict_self()) {
                Some(Ok(_)) => Ok(()),
                _ => Err(io::ErrorKind::PermissionDenied.into()),
            }
        };
        // SAFETY: `restrict` makes only system calls. It neither allocates nor takes a lock.
        unsafe { command.pre_exec(restrict) };
        Ok(())
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    use std::path::{Path, PathBuf};
    use std::process::Command;

    use anyhow::{Result, bail};

    pub fn check() -> Result<()> {
        bail!("only Linux can confine a program")
    }

    pub fn confine(_: &mut Command, _: &Path, _: &[PathBuf]) -> Result<()> {
        check()
    }
}
