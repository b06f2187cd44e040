//! Collects a stream's bytes with a time-out, in bounded memory.

use std::io::{ErrorKind, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// The most that is kept of a stream. The longest right output is under 10 KiB.
const FLOOD: usize = 1 << 18;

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

    /// Takes the next whole line that is not blank.
    pub fn take_line(&mut self) -> Option<Vec<u8>> {
        let start = self
            .bytes
            .iter()
            .position(|byte| !byte.is_ascii_whitespace())?;
        let length = self.bytes[start..].iter().position(|&byte| byte == b'\n')?;
        let line = self
            .bytes
            .drain(..=start + length)
            .as_slice()
            .trim_ascii()
            .to_vec();
        Some(line)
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
        self.total > FLOOD
    }
}

/// Hands each piece of `stream` to `take`, until either has had enough.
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
