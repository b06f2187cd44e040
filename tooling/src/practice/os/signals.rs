//! Catches termination signals so that a command can stop cleanly, leaving no process or
//! half-written folder behind.

use crate::cli::SilentExit;
use anyhow::{Context, Result, bail};
use signal_hook::consts::{SIGINT, SIGTERM};
use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};

/// The exit code after an interrupt. It is the code that a shell reports after Ctrl-C.
const INTERRUPTED_CODE: u8 = 130;

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Returns an error if a signal such as Ctrl-C has asked the program to stop.
pub fn check_interrupt() -> Result<()> {
    if INTERRUPTED.load(Relaxed) {
        bail!(SilentExit(INTERRUPTED_CODE));
    }
    Ok(())
}

fn catch(signal: c_int, flag: Arc<AtomicBool>) -> Result<()> {
    signal_hook::flag::register(signal, flag).context("cannot catch signals")?;
    Ok(())
}

/// Catches the signals that end a program. [`check_interrupt`] then reports them.
pub fn catch_interrupts() -> Result<()> {
    catch(SIGINT, INTERRUPTED.clone())?;
    catch(SIGTERM, INTERRUPTED.clone())?;
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGHUP, SIGQUIT};
        catch(SIGQUIT, INTERRUPTED.clone())?;
        // `nohup` sets SIGHUP to be ignored, and it must stay ignored. Only `/proc` shows whether
        // it is.
        if super::procfs::is_known_not_ignored(SIGHUP) {
            catch(SIGHUP, INTERRUPTED.clone())?;
        }
    }
    Ok(())
}

/// Prepares this process to run solutions: catches termination signals and, on Linux, adopts the
/// processes that solutions leave behind so that they can be killed.
pub fn prepare_to_judge() -> Result<()> {
    catch_interrupts()?;
    // The parent may have left SIGCHLD ignored, which would make waiting for a child fail.
    #[cfg(unix)]
    catch(signal_hook::consts::SIGCHLD, Arc::default())?;
    #[cfg(target_os = "linux")]
    super::orphans::adopt(check_interrupt)?;
    Ok(())
}
