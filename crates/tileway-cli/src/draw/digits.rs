//! Numbers, and the word "floor", as pen strokes, so that pictures need no font and look the same everywhere.

use tiny_skia::{PathBuilder, Point};

const WIDTH: f32 = 4.0;
const HEIGHT: f32 = 8.0;
const GAP: f32 = 2.0;

/// A character's strokes. `M` moves, `L` draws a line and `Q` a curve; each point is two digits, x and y.
fn strokes(character: char) -> &'static str {
    match character {
        '0' => "M20 Q4044 Q4828 Q0804 Q0020",
        '1' => "M11 L30 L38",
        '2' => "M02 Q0020 Q4042 Q4325 L08 L48",
        '3' => "M01 Q1020 Q4042 Q4424 Q4446 Q4828 Q1807",
        '4' => "M38 L30 L06 L46",
        '5' => "M40 L10 L04 Q1323 Q4346 Q4828 Q1807",
        '6' => "M30 Q0005 Q0828 Q4846 Q4323 Q1305",
        '7' => "M00 L40 L18",
        '8' => "M24 Q0402 Q0020 Q4042 Q4424 Q0406 Q0828 Q4846 Q4424",
        '9' => "M18 Q4843 Q4020 Q0002 Q0525 Q3543",
        '%' => "M41 L07 M01 L02 M46 L47",
        '!' => "M20 L25 M27 L28",
        '<' => "M42 L04 L46",
        'f' => "M40 Q2022 L28 M03 L43",
        'l' => "M20 L28",
        'o' => "M23 Q4345 Q4828 Q0805 Q0323",
        'r' => "M13 L18 M15 Q1343",
        ' ' => "M00",
        _ => "M07 L08",
    }
}

/// A cost with few enough decimals to fit a cell.
pub fn short(number: f64) -> String {
    let precision = if number < 10.0 { 100.0 } else { 10.0 };
    ((number * precision).round() / precision).to_string()
}

/// Adds a number to `path`, as large as fits in `room` around `centre`.
pub fn write(path: &mut PathBuilder, number: &str, centre: Point, room: (f32, f32)) {
    let advance = |character| if character == '.' { GAP } else { WIDTH + GAP };
    let width = number.chars().map(advance).sum::<f32>() - GAP;
    let scale = (room.0 / width).min(room.1 / HEIGHT);
    let (mut left, top) = (centre.x - width * scale / 2.0, centre.y - HEIGHT * scale / 2.0);
    for character in number.chars() {
        for stroke in strokes(character).split(' ').map(str::as_bytes) {
            let x = |index: usize| left + f32::from(stroke[index] - b'0') * scale;
            let y = |index: usize| top + f32::from(stroke[index] - b'0') * scale;
            match stroke[0] {
                b'M' => path.move_to(x(1), y(2)),
                b'L' => path.line_to(x(1), y(2)),
                _ => path.quad_to(x(1), y(2), x(3), y(4)),
            }
        }
        left += advance(character) * scale;
    }
}
