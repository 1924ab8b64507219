//! Standard input as UTF-8 text, which seems to end while Ctrl-C is pressed.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use encoding_rs::{Decoder, UTF_8};

use super::interrupt;

const READ_BYTES: usize = 8 << 10;

pub(super) struct Keyboard {
    /// It follows a byte order mark, as a script's does. Unlike encoding_rs_io, it does not wait
    /// for three bytes first, which an answer such as `5` never has.
    decoder: Decoder,
    decoded: VecDeque<u8>,
    /// A read that Ctrl-C has cut short is still under way, and will get the next line.
    reading: Option<Receiver<io::Result<Vec<u8>>>>,
}

impl Keyboard {
    pub(super) fn new() -> Self {
        Self { decoder: UTF_8.new_decoder(), decoded: VecDeque::new(), reading: None }
    }

    /// The next bytes, or `None` on Ctrl-C. A plain read would go on waiting, so a thread does it.
    fn next_bytes(&mut self) -> io::Result<Option<Vec<u8>>> {
        let reading = self.reading.take().map_or_else(start_reading, Ok)?;
        while !interrupt::is_pressed() {
            match reading.recv_timeout(Duration::from_millis(20)) {
                Ok(bytes) => return bytes.map(Some),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Ok(None),
            }
        }
        self.reading = Some(reading);
        Ok(None)
    }
}

impl Read for Keyboard {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.decoded.is_empty()
            && let Some(bytes) = self.next_bytes()?
        {
            let room = self.decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default();
            let mut text = String::with_capacity(room);
            let _ = self.decoder.decode_to_string(&bytes, &mut text, bytes.is_empty());
            self.decoded.extend(text.bytes());
            if bytes.is_empty() {
                // A terminal can be read again after Ctrl-D, but a finished decoder can't.
                self.decoder = UTF_8.new_decoder();
                break;
            }
        }
        self.decoded.read(buffer)
    }
}

fn start_reading() -> io::Result<Receiver<io::Result<Vec<u8>>>> {
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let mut bytes = vec![0; READ_BYTES];
        sender.send(io::stdin().read(&mut bytes).map(|count| bytes[..count].to_vec()))
    })?;
    Ok(receiver)
}
