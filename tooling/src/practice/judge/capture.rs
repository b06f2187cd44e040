//! Collects a stream's bytes with a time-out, in bounded memory.

use common::internal::is_space;
use std::io::{ErrorKind, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// How long one wait for output lasts, before the limits and signals are looked at again.
pub const TICK: Duration = Duration::from_millis(5);

/// The most that is kept of a stream. The longest right output is under 10 KiB.
const MAX_OUTPUT_BYTES: usize = 1 << 18;

/// What a stream has said so far.
pub struct Capture {
    chunks: Receiver<Vec<u8>>,
    bytes: Vec<u8>,
    closed: bool,
    total: usize,
}

impl Capture {
    /// Reads `stream` on a thread, which ends with the stream or soon after the capture.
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

    /// Waits up to `time` for more bytes, or for the end.
    pub fn wait(&mut self, time: Duration) {
        match self.chunks.recv_timeout(time) {
            Ok(chunk) => {
                self.total += chunk.len();
                self.bytes.extend(chunk);
            }
            Err(error) => self.closed = error == RecvTimeoutError::Disconnected,
        }
    }

    /// Waits for the end of a stream whose writer has stopped, for up to `time`.
    pub fn drain(&mut self, time: Duration) {
        // Counting the waits, and not the clock, leaves out the time that the judge is stopped for.
        for _ in 0..time.div_duration_f32(TICK) as u32 {
            if self.closed || self.is_flooded() {
                return;
            }
            self.wait(TICK);
        }
    }

    /// Takes the next word that whitespace has ended.
    pub fn take_word(&mut self) -> Option<Vec<u8>> {
        let start = self.bytes.iter().position(|&byte| !is_space(byte))?;
        let length = self.bytes[start..]
            .iter()
            .position(|&byte| is_space(byte))?;
        Some(self.bytes.drain(..start + length).skip(start).collect())
    }

    /// The bytes that have not been taken.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Whether the stream has ended.
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// Whether the stream has said far more than any right answer does. Stop reading it then.
    pub fn is_flooded(&self) -> bool {
        self.total > MAX_OUTPUT_BYTES
    }
}

/// Passes each piece of `stream` to `take`, until the stream ends or `take` returns false.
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
