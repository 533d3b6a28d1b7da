//! Lines of bounded length, with look-ahead.

use std::collections::VecDeque;

use super::decode::{self, Decoder};
use super::{Patience, Source};
use crate::error::{Error, Result};

const MAX_LINE: usize = 4 << 20;
/// A line may be this long if nearly all of it is a list of moves, which is not kept.
const MAX_LINE_WITH_MOVES: u64 = 256 << 20;

#[derive(Debug)]
pub(crate) struct Line {
    pub text: String,
    /// Counted from 1.
    pub number: usize,
    /// About how many bytes of the input lie before the next line.
    pub end: u64,
}

/// The lines of a source. They end early on a failure, which [`Lines::take_failure`] then gives.
pub(crate) struct Lines {
    source: Source,
    decoder: Option<Decoder>,
    chunk: Vec<u8>,
    /// How much of `chunk` has been split into lines.
    used: usize,
    partial: Vec<u8>,
    after_return: bool,
    count: usize,
    offset: u64,
    line_start: u64,
    ahead: VecDeque<Line>,
    ended: bool,
    failure: Option<Error>,
}

impl Lines {
    pub fn new(source: Source) -> Self {
        Self {
            source,
            decoder: None,
            chunk: Vec::new(),
            used: 0,
            partial: Vec::new(),
            after_return: false,
            count: 0,
            offset: 0,
            line_start: 0,
            ahead: VecDeque::new(),
            ended: false,
            failure: None,
        }
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    /// The line `index` places ahead, unless the input or patience ends first.
    pub fn peek(&mut self, index: usize, patience: Patience) -> Option<&Line> {
        while self.ahead.len() <= index && !self.ended {
            match self.advance(patience) {
                Ok(true) => {}
                Ok(false) => break,
                Err(failure) => (self.failure, self.ended) = (Some(failure), true),
            }
        }
        self.ahead.get(index)
    }

    pub fn take(&mut self, patience: Patience) -> Option<Line> {
        self.peek(0, patience)?;
        self.ahead.pop_front()
    }

    /// Whether every line has been taken.
    pub fn is_spent(&self) -> bool {
        self.ended && self.ahead.is_empty()
    }

    /// Gives up on the rest of the input.
    pub fn fail(&mut self, failure: Error) {
        (self.failure, self.ended) = (Some(failure), true);
        self.ahead.clear();
    }

    pub fn take_failure(&mut self) -> Option<Error> {
        self.failure.take()
    }

    /// Splits off a line or fetches a chunk. False if patience ran out.
    fn advance(&mut self, patience: Patience) -> Result<bool> {
        if self.used == self.chunk.len() {
            return self.fetch(patience);
        }
        let rest = &self.chunk[self.used..];
        if std::mem::take(&mut self.after_return) && rest[0] == b'\n' {
            self.used += 1;
            self.offset += 1;
            return Ok(true);
        }
        let end = rest.iter().position(|&byte| byte == b'\n' || byte == b'\r');
        self.partial.extend_from_slice(&rest[..end.unwrap_or(rest.len())]);
        self.after_return = end.is_some_and(|end| rest[end] == b'\r');
        let taken = end.map_or(rest.len(), |end| end + 1);
        self.used += taken;
        self.offset += taken as u64;
        if self.partial.len() > MAX_LINE {
            self.shorten()?;
        }
        if end.is_some() {
            self.finish_line();
        }
        Ok(true)
    }

    fn fetch(&mut self, patience: Patience) -> Result<bool> {
        let Some(chunk) = self.source.chunk(patience) else { return Ok(false) };
        let mut chunk = chunk.map_err(Error::io)?;
        let mut last = chunk.is_empty();
        let decoder = match &mut self.decoder {
            Some(decoder) => decoder,
            unknown => {
                while !last && chunk.len() < decode::SAMPLE {
                    let more = self.source.chunk(Patience::Forever).transpose().map_err(Error::io)?;
                    let more = more.unwrap_or_default();
                    last = more.is_empty();
                    chunk.extend(more);
                }
                last = chunk.is_empty();
                unknown.insert(Decoder::for_start(&chunk)?)
            }
        };
        (self.chunk, self.used) = (decoder.decode(chunk), 0);
        if last {
            self.partial.append(&mut self.chunk);
            if !self.partial.is_empty() {
                self.finish_line();
            }
            self.ended = true;
        }
        Ok(true)
    }

    fn finish_line(&mut self) {
        self.count += 1;
        self.line_start = self.offset;
        let text = decode::line_text(std::mem::take(&mut self.partial));
        let end = self.offset * self.decoder.as_ref().map_or(1, Decoder::unit);
        self.ahead.push_back(Line { text, number: self.count, end });
    }

    /// Saved results hold their moves, which no reader needs: long runs of them are cut short.
    fn shorten(&mut self) -> Result<()> {
        let mut run = 0;
        self.partial.retain(|byte| {
            run = (run + 1)
                * usize::from((*byte == b'U') | (*byte == b'D') | (*byte == b'L') | (*byte == b'R'));
            run <= 64
        });
        if self.partial.len() > MAX_LINE - MAX_LINE / 8 || self.offset - self.line_start > MAX_LINE_WITH_MOVES
        {
            let cause = format!("the line is longer than {} MB, so reading stops here", MAX_LINE >> 20);
            return Err(Error::input(cause).at_line(self.count + 1));
        }
        Ok(())
    }
}
