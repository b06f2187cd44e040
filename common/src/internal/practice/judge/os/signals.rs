//! Lets a signal end each run in order.

use crate::internal::cli::SilentExit;
use anyhow::{Context, Result, bail};
use signal_hook::consts::{SIGINT, SIGTERM};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};

/// What a shell reports after Ctrl-C.
const INTERRUPTED_CODE: u8 = 130;

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Fails once a signal has asked the judge to stop.
pub fn check_interrupt() -> Result<()> {
    if INTERRUPTED.load(Relaxed) {
        bail!(SilentExit(INTERRUPTED_CODE));
    }
    Ok(())
}

/// Catches the signals that end a program, and takes on what solutions leave behind.
pub fn take_charge() -> Result<()> {
    let catch =
        |signal, flag| signal_hook::flag::register(signal, flag).context("cannot catch signals");
    catch(SIGINT, INTERRUPTED.clone())?;
    catch(SIGTERM, INTERRUPTED.clone())?;
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGCHLD, SIGHUP, SIGQUIT};
        catch(SIGQUIT, INTERRUPTED.clone())?;
        // While this one is ignored, as a parent may leave it, no child's exit can be waited for.
        catch(SIGCHLD, Arc::default())?;
        // `nohup` has this one ignored, and it must stay so. Only `/proc` tells whether it is.
        if super::procfs::is_surely_heeded(SIGHUP) {
            catch(SIGHUP, INTERRUPTED.clone())?;
        }
    }
    #[cfg(target_os = "linux")]
    super::orphans::adopt(check_interrupt)?;
    Ok(())
}
