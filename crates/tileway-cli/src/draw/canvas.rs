//! A list of coloured shapes, which can be written as SVG or as PNG.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use anyhow::{Context, Result};
use tiny_skia::{Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, PathSegment, Pixmap, Point, Stroke};

use super::{
    palette::{Colour, FRAME},
    signature::{PNG_TEXT, svg_opening},
};

pub struct Canvas {
    size: (u32, u32),
    shapes: Vec<(Path, Colour, Brush)>,
    /// Runs of those shapes, each with the SVG element that moves it.
    groups: BTreeMap<usize, (usize, String)>,
}

enum Brush {
    Fill,
    /// A fill without smoothing, so that no seams show between neighbours.
    Tiles,
    Pen {
        opacity: f32,
        width: f32,
    },
}

impl Canvas {
    pub fn new(size: (u32, u32)) -> Self {
        Self { size, shapes: Vec::new(), groups: BTreeMap::new() }
    }

    pub fn count(&self) -> usize {
        self.shapes.len()
    }

    /// Moves the shapes that have been added since there were so many.
    pub fn animate(&mut self, first: usize, motion: String) {
        if first < self.count() {
            self.groups.insert(first, (self.count() - 1, motion));
        }
    }

    pub fn fill(&mut self, path: PathBuilder, colour: Colour) {
        self.add(path, colour, Brush::Fill);
    }

    pub fn fill_tiles(&mut self, path: PathBuilder, colour: Colour) {
        self.add(path, colour, Brush::Tiles);
    }

    pub fn stroke(&mut self, path: PathBuilder, colour: Colour, opacity: f32, width: f32) {
        self.add(path, colour, Brush::Pen { opacity, width });
    }

    pub fn dot(&mut self, centre: Point, radius: f32, colour: Colour) {
        let mut circle = PathBuilder::new();
        circle.push_circle(centre.x, centre.y, radius);
        self.fill(circle, colour);
    }

    fn add(&mut self, path: PathBuilder, colour: Colour, brush: Brush) {
        self.shapes.extend(path.finish().map(|path| (path, colour, brush)));
    }

    pub fn png(&self) -> Result<Vec<u8>> {
        let rgb = |Colour([red, green, blue])| Color::from_rgba8(red, green, blue, 255);
        let mut pixels = Pixmap::new(self.size.0, self.size.1).context("the picture has no area")?;
        pixels.fill(rgb(FRAME));
        for (path, colour, brush) in &self.shapes {
            let mut paint = Paint { anti_alias: !matches!(brush, Brush::Tiles), ..Paint::default() };
            paint.set_color(rgb(*colour));
            if let Brush::Pen { opacity, width } = *brush {
                paint.shader.apply_opacity(opacity);
                let pen = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
                pixels.stroke_path(path, &paint, &pen, Default::default(), None);
            } else {
                pixels.fill_path(path, &paint, FillRule::Winding, Default::default(), None);
            }
        }
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.size.0, self.size.1);
        encoder.set_color(png::ColorType::Rgba);
        encoder.add_text_chunk(PNG_TEXT.0.into(), PNG_TEXT.1.into())?;
        // Every pixel is opaque, so premultiplying has changed none.
        encoder.write_header()?.write_image_data(pixels.data())?;
        Ok(file)
    }

    pub fn svg(&self) -> Result<Vec<u8>> {
        let mut svg = svg_opening(self.size.0, self.size.1);
        let mut group_end = None;
        for (place, (path, colour, brush)) in self.shapes.iter().enumerate() {
            if let Some((last, motion)) = self.groups.get(&place) {
                writeln!(svg, "<g>{motion}")?;
                group_end = Some(*last);
            }
            let colour = colour.hex();
            match brush {
                Brush::Fill => write!(svg, r#"<path fill="{colour}""#),
                Brush::Tiles => write!(svg, r#"<path fill="{colour}" shape-rendering="crispEdges""#),
                Brush::Pen { opacity, width } => {
                    write!(svg, r#"<path fill="none" stroke="{colour}" opacity="{opacity}" stroke-width="{width:.2}""#)
                }
            }?;
            svg += r#" d=""#;
            write_outline(&mut svg, path)?;
            svg += if group_end == Some(place) { "\"/></g>\n" } else { "\"/>\n" };
        }
        Ok((svg + "</svg>\n").into_bytes())
    }
}

/// SVG path data, in tenths of a pixel and relative to the pen, which is much the shorter form.
fn write_outline(svg: &mut String, path: &Path) -> fmt::Result {
    let tenths = |point: Point| [point.x, point.y].map(|at| (at * 10.0).round() as i32);
    let (mut pen, mut start) = ([0, 0], [0, 0]);
    for segment in path.segments() {
        let (letter, points): (char, &[Point]) = match segment {
            PathSegment::MoveTo(to) => ('m', &[to]),
            PathSegment::LineTo(to) => ('l', &[to]),
            PathSegment::QuadTo(control, to) => ('q', &[control, to]),
            PathSegment::CubicTo(first, second, to) => ('c', &[first, second, to]),
            PathSegment::Close => ('z', &[]),
        };
        let offsets: Vec<i32> =
            points.iter().map(|&to| tenths(to)).flat_map(|[x, y]| [x - pen[0], y - pen[1]]).collect();
        let (short_letter, offsets) = match (letter, &offsets[..]) {
            ('l', [_, 0]) => ('h', &offsets[..1]),
            ('l', [0, _]) => ('v', &offsets[1..]),
            other => other,
        };
        svg.push(short_letter);
        for (index, &offset) in offsets.iter().enumerate() {
            write!(svg, "{}{}", if index > 0 && offset >= 0 { " " } else { "" }, f64::from(offset) / 10.0)?;
        }
        pen = points.last().map_or(start, |&to| tenths(to));
        if letter == 'm' {
            start = pen;
        }
    }
    Ok(())
}
