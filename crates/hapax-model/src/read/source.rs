//! A stream of bytes that can be looked ahead in, and knows its line.

use std::io::{self, Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::decode;

const BLOCK: usize = 1 << 16;

/// Bytes in which ASCII is ASCII and every line ends in `\n`, however the stream was saved.
pub(super) struct Source<'a> {
    stream: Box<dyn Read + Send + 'a>,
    sniffed: bool,
    ended: bool,
    after_return: bool,
    buffer: Vec<u8>,
    position: usize,
    line: usize,
}

impl<'a> Source<'a> {
    pub fn new(stream: impl Read + Send + 'a) -> Self {
        Self {
            stream: Box::new(stream),
            sniffed: false,
            ended: false,
            after_return: false,
            buffer: Vec::new(),
            position: 0,
            line: 1,
        }
    }

    /// The line of the next byte, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The bytes at hand, which are none only at the end.
    pub fn ahead(&mut self) -> io::Result<&[u8]> {
        while self.position == self.buffer.len() && self.fill()? {}
        Ok(&self.buffer[self.position..])
    }

    /// The rest of this line with its line end, or the first `most` bytes of it.
    pub fn rest_of_line(&mut self, most: usize) -> io::Result<&[u8]> {
        let mut searched = 0;
        let length = loop {
            let ahead = &self.buffer[self.position..];
            let ahead = &ahead[..ahead.len().min(most)];
            if let Some(end) = ahead[searched..].iter().position(|&byte| byte == b'\n') {
                break searched + end + 1;
            }
            searched = ahead.len();
            if searched == most || !self.fill()? {
                break searched;
            }
        };
        Ok(&self.buffer[self.position..][..length])
    }

    /// Moves past bytes that have been looked at, and gives them.
    pub fn take(&mut self, length: usize) -> &[u8] {
        let taken = &self.buffer[self.position..][..length];
        self.line += taken.iter().filter(|&&byte| byte == b'\n').count();
        self.position += length;
        taken
    }

    /// Reads more, or says that there is no more.
    fn fill(&mut self) -> io::Result<bool> {
        if self.ended {
            return Ok(false);
        }
        if !self.sniffed {
            self.transcode_utf16()?;
        }
        self.buffer.drain(..std::mem::take(&mut self.position));
        let mut block = [0; BLOCK];
        let length = self.stream.read(&mut block)?;
        let block = &block[..length];
        self.ended = block.is_empty();
        if self.after_return || block.contains(&b'\r') {
            for &byte in block {
                if !(self.after_return && byte == b'\n') {
                    self.buffer.push(if byte == b'\r' { b'\n' } else { byte });
                }
                self.after_return = byte == b'\r';
            }
        } else {
            self.buffer.extend(block);
        }
        Ok(!self.ended)
    }

    fn transcode_utf16(&mut self) -> io::Result<()> {
        self.sniffed = true;
        let mut stream = std::mem::replace(&mut self.stream, Box::new(io::empty()));
        let mut start = Vec::new();
        stream.by_ref().take(4).read_to_end(&mut start)?;
        let encoding = decode::utf16(&start);
        let whole = Cursor::new(start).chain(stream);
        self.stream = match encoding {
            Some(_) => Box::new(DecodeReaderBytesBuilder::new().encoding(encoding).build(whole)),
            None => Box::new(whole),
        };
        Ok(())
    }
}
