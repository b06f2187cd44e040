//! Lets a signal end a command in order, so that it leaves no process and no half-written folder behind.

use crate::cli::SilentExit;
use anyhow::{Context, Result, bail};
use signal_hook::consts::{SIGINT, SIGTERM};
use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};

/// What a shell reports after Ctrl-C.
const INTERRUPTED_CODE: u8 = 130;

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Fails once a signal has asked the program to stop.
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
        // `nohup` has this one ignored, and it must stay so. Only `/proc` tells whether it is.
        if super::procfs::is_known_not_ignored(SIGHUP) {
            catch(SIGHUP, INTERRUPTED.clone())?;
        }
    }
    Ok(())
}

/// Catches interrupts, and takes on what solutions leave behind.
pub fn prepare_to_judge() -> Result<()> {
    catch_interrupts()?;
    // While this one is ignored, as a parent may leave it, no child's exit can be waited for.
    #[cfg(unix)]
    catch(signal_hook::consts::SIGCHLD, Arc::default())?;
    #[cfg(target_os = "linux")]
    super::orphans::adopt(check_interrupt)?;
    Ok(())
}
