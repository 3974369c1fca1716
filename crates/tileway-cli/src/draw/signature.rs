//! How Tileway knows its own pictures, which alone it may draw over.

use std::{fs, io, path::Path};

use tiny_skia::Pixmap;

use super::palette::{Colour, FRAME};

/// The keyword and the text of a PNG's text chunk.
pub const PNG_TEXT: (&str, &str) = ("Software", "Tileway");

/// No picture is longer, or has more pixels.
const MOST_BYTES: u64 = 1 << 26;
const MOST_PIXELS: u64 = 1 << 24;

/// The first lines of every SVG, which are its signature: an editor that saves the file writes them otherwise.
pub fn svg_opening(width: u32, height: u32) -> String {
    let size = format!(r#"width="{width}" height="{height}""#);
    let pen = r#"stroke-linecap="round" stroke-linejoin="round""#;
    let svg = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}" {pen}>"#);
    format!("{svg}\n<rect {size} fill=\"{}\"/>\n", FRAME.hex())
}

pub fn is_own_picture(path: &Path) -> io::Result<bool> {
    if path.metadata()?.len() > MOST_BYTES {
        return Ok(false);
    }
    let bytes = fs::read(path)?;
    Ok(is_own_svg(&bytes).or_else(|| is_own_png(&bytes)).unwrap_or(false))
}

fn is_own_svg(bytes: &[u8]) -> Option<bool> {
    // Git may have changed the line ends.
    let text = str::from_utf8(bytes).ok()?.replace("\r\n", "\n");
    let side = |name: &str| text.split_once(name)?.1.split_once('"')?.0.parse().ok();
    let body = text.strip_prefix(&svg_opening(side("width=\"")?, side("height=\"")?))?.strip_suffix("</svg>\n")?;
    Some(body.lines().all(|line| line.starts_with("<path fill=") || line.starts_with("<g><animateTransform ")))
}

fn is_own_png(bytes: &[u8]) -> Option<bool> {
    let reader = png::Decoder::new(bytes).read_info().ok()?;
    let info = reader.info();
    let signed = info.uncompressed_latin1_text.iter().any(|chunk| (&*chunk.keyword, &*chunk.text) == PNG_TEXT);
    Some(signed || u64::from(info.width) * u64::from(info.height) <= MOST_PIXELS && is_own_unsigned_png(bytes)?)
}

/// Version 0.1.0 signs no PNG. Its pictures have the frame's colour in the corner, and are its encoder's to the byte.
fn is_own_unsigned_png(bytes: &[u8]) -> Option<bool> {
    let pixels = Pixmap::decode_png(bytes).ok()?;
    let corner = pixels.pixel(0, 0)?;
    Some(Colour([corner.red(), corner.green(), corner.blue()]) == FRAME && pixels.encode_png().ok()? == bytes)
}
