//! Collects a stream's bytes with a time-out, in bounded memory.

use common::internal::is_space;
use std::io::{ErrorKind, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// How long the judge waits for a solution's output before it checks the limits and signals again.
pub const TICK: Duration = Duration::from_millis(5);

/// The number of output bytes above which the judge stops reading a solution's output. The longest
/// correct output is under 10 KiB.
const MAX_OUTPUT_BYTES: usize = 1 << 18;

/// Collects the bytes of a stream, such as a solution's output, so that they can be waited for with
/// a time-out.
pub struct Capture {
    chunks: Receiver<Vec<u8>>,
    bytes: Vec<u8>,
    closed: bool,
    total: usize,
}

impl Capture {
    /// Starts reading `stream` on a background thread. The thread stops when the stream ends, or at
    /// its next read after the `Capture` is dropped.
    pub fn new(stream: impl Read + Send + 'static) -> Self {
        let (sender, chunks) = mpsc::sync_channel(4);
        thread::spawn(move || each_chunk(stream, |chunk| sender.send(chunk.to_vec()).is_ok()));
        Self {
            chunks,
            bytes: Vec::new(),
            closed: false,
            total: 0,
        }
    }

    /// Waits up to `time` for more bytes to arrive, or for the stream to end.
    pub fn wait(&mut self, time: Duration) {
        match self.chunks.recv_timeout(time) {
            Ok(chunk) => {
                self.total += chunk.len();
                self.bytes.extend(chunk);
            }
            Err(error) => self.closed = error == RecvTimeoutError::Disconnected,
        }
    }

    /// Collects the remaining output of a writer that has stopped, waiting up to `time` for the
    /// stream to end.
    pub fn drain(&mut self, time: Duration) {
        // Count the waits instead of reading the clock, to exclude time when the judge is
        // suspended.
        for _ in 0..time.div_duration_f32(TICK) as u32 {
            if self.closed || self.is_flooded() {
                return;
            }
            self.wait(TICK);
        }
    }

    /// Removes and returns the next word of the collected output. Returns `None` until whitespace
    /// after the word shows that it is complete.
    pub fn take_word(&mut self) -> Option<Vec<u8>> {
        let start = self.bytes.iter().position(|&byte| !is_space(byte))?;
        let length = self.bytes[start..]
            .iter()
            .position(|&byte| is_space(byte))?;
        Some(self.bytes.drain(..start + length).skip(start).collect())
    }

    /// Returns the collected bytes that [`Capture::take_word`] has not consumed.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Returns whether the stream has ended.
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// Returns whether the stream has produced far more output than any correct answer has. The
    /// caller should then stop reading it.
    pub fn is_flooded(&self) -> bool {
        self.total > MAX_OUTPUT_BYTES
    }
}

/// Calls `take` with each chunk read from `stream`, until the stream ends or fails, or `take`
/// returns `false`.
pub fn each_chunk(mut stream: impl Read, mut take: impl FnMut(&[u8]) -> bool) {
    let mut buffer = [0; 1 << 14];
    loop {
        match stream.read(&mut buffer) {
            Ok(count) if count > 0 && take(&buffer[..count]) => {}
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            _ => return,
        }
    }
}
