//! Input with a request on each line.

use std::io::{BufRead, Read};

use anyhow::{Result, anyhow};

const MAX_LINE_BYTES: usize = 16 << 20;

/// Hands `take` each line that is not blank, with its number, or an error in place of one that is too long.
pub fn each_line(mut input: impl BufRead, mut take: impl FnMut(usize, Result<&[u8]>) -> Result<()>) -> Result<()> {
    let (mut line, mut number) = (Vec::new(), 0);
    while input.by_ref().take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line)? > 0 {
        number += 1;
        let json = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii();
        if line.len() == MAX_LINE_BYTES && !line.ends_with(b"\n") {
            take(number, Err(anyhow!("the line is longer than the limit of {} MiB", MAX_LINE_BYTES >> 20)))?;
            input.skip_until(b'\n')?;
        } else if !json.is_empty() {
            take(number, Ok(json))?;
        }
        line.clear();
    }
    Ok(())
}
