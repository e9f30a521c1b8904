//! Lines that end in any of the three ways.

use std::io::{self, BufRead};

/// In bytes. The rest of a longer line is dropped, since no site writes one.
const LONGEST_LINE: usize = 2000;

pub(crate) struct Lines<R> {
    reader: R,
    /// Whether the last line ended with CR, so that an LF after it ends nothing.
    is_after_return: bool,
}

impl<R: BufRead> Lines<R> {
    pub(crate) fn new(reader: R) -> Self {
        Self { reader, is_after_return: false }
    }

    /// `None` at the end.
    pub(crate) fn read(&mut self) -> io::Result<Option<String>> {
        if std::mem::take(&mut self.is_after_return) && self.reader.fill_buf()?.starts_with(b"\n") {
            self.reader.consume(1);
        }
        let mut line = Vec::new();
        loop {
            let buffer = self.reader.fill_buf()?;
            let end = buffer.iter().position(|byte| b"\r\n".contains(byte));
            let length = end.unwrap_or(buffer.len());
            line.extend(&buffer[..length.min(LONGEST_LINE - line.len())]);
            if buffer.is_empty() && line.is_empty() {
                return Ok(None);
            }
            let is_whole = end.is_some() || buffer.is_empty();
            self.is_after_return = buffer.get(length) == Some(&b'\r');
            self.reader.consume(length + usize::from(end.is_some()));
            if is_whole {
                return Ok(Some(String::from_utf8_lossy(&line).into_owned()));
            }
        }
    }
}
