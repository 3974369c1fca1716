//! Tiled's XML files: TMX maps, TSX tilesets and TX templates.

use serde::de::IgnoredAny;

use super::{
    data::Data,
    model::{Chunk, Document, Grid, Kind, Layer, Object, Pair, Template, Tile, Tileset, choose},
    properties::{MAX_CLASS_PROPERTY, Properties},
    xml::{Tag, Xml},
};
use crate::{Fault, quoting::quote};

/// Reads the element that has just started.
pub type Element<T> = fn(&mut Xml, &Tag) -> Result<T, Fault>;

/// Reads a file whose root element is `root`.
pub fn parse<T>(text: &str, root: &str, element: Element<T>) -> Result<T, Fault> {
    let (mut xml, tag) = Xml::open(text)?;
    if tag.name() != root {
        return Err(tag.fault(format!("expected <{root}>, found {}", quote(tag.name()))));
    }
    element(&mut xml, &tag)
}

pub fn map(xml: &mut Xml, tag: &Tag) -> Result<Document, Fault> {
    let mut map = Document {
        width: tag.required("width")?,
        height: tag.required("height")?,
        tile_width: tag.required("tilewidth")?,
        tile_height: tag.required("tileheight")?,
        orientation: tag.text("orientation")?,
        stagger_axis: tag.text("staggeraxis")?,
        stagger_index: tag.text("staggerindex")?,
        hex_side: tag.number("hexsidelength")?,
        infinite: tag.or_zero::<u32>("infinite")? != 0,
        ..Document::default()
    };
    xml.children(|xml, tag| {
        match tag.name() {
            "tileset" => map.tilesets.push(tileset(xml, tag)?),
            _ => map.layers.extend(layer(xml, tag)?),
        }
        Ok(())
    })?;
    Ok(map)
}

/// `None` for any other element.
fn layer(xml: &mut Xml, tag: &Tag) -> Result<Option<Layer>, Fault> {
    let kind = match tag.name() {
        "layer" => Kind::Tiles,
        "objectgroup" => Kind::Objects,
        "group" => Kind::Group,
        _ => return Ok(None),
    };
    xml.count()?;
    let mut own = Layer {
        name: tag.text("name")?.unwrap_or_default(),
        kind,
        class: class(tag)?,
        offset_x: tag.or_zero("offsetx")?,
        offset_y: tag.or_zero("offsety")?,
        ..Layer::default()
    };
    if kind == Kind::Tiles {
        (own.x, own.y) = (tag.or_zero("x")?, tag.or_zero("y")?);
        (own.width, own.height) = (tag.number("width")?, tag.number("height")?);
    }
    xml.children(|xml, tag| {
        match tag.name() {
            "properties" => own.properties = properties(xml)?,
            "data" => {
                own.compression = tag.text("compression")?;
                let encodings = [("xml", Encoding::Elements), ("csv", Encoding::Csv), ("base64", Encoding::Base64)];
                let encoding =
                    choose("encoding", &tag.text("encoding")?, &encodings).map_err(|fault| tag.fault(fault))?;
                own.data = Some(data(xml, tag, encoding, &mut own.chunks)?);
            }
            "object" => own.objects.push(object(xml, tag)?),
            _ => own.layers.extend(layer(xml, tag)?),
        }
        Ok(())
    })?;
    Ok(Some(own))
}

#[derive(Clone, Copy)]
enum Encoding {
    Elements,
    Csv,
    Base64,
}

/// Reads a `<data>` or a `<chunk>`.
fn data(xml: &mut Xml, tag: &Tag, encoding: Encoding, chunks: &mut Vec<Chunk>) -> Result<Data, Fault> {
    let mut gids = Vec::new();
    let text = xml.children(|xml, tag| {
        match tag.name() {
            "tile" => gids.push(tag.or_zero("gid")?),
            "chunk" => {
                xml.count()?;
                let (width, height) = (tag.required("width")?, tag.required("height")?);
                let (x, y, data) = (tag.required("x")?, tag.required("y")?, data(xml, tag, encoding, chunks)?);
                chunks.push(Chunk { x, y, width, height, data });
            }
            _ => {}
        }
        Ok(())
    })?;
    Ok(match encoding {
        Encoding::Elements => Data::Listed(gids),
        Encoding::Csv => {
            let pieces = text.split([',', '\n', '\r']).filter(|piece| !piece.trim().is_empty());
            Data::Listed(pieces.map(|piece| tag.parse("a tile", piece)).collect::<Result<_, _>>()?)
        }
        Encoding::Base64 => Data::Base64(text),
    })
}

fn object(xml: &mut Xml, tag: &Tag) -> Result<Object, Fault> {
    xml.count()?;
    let mut object = Object {
        id: tag.or_zero("id")?,
        name: tag.text("name")?.unwrap_or_default(),
        class: class(tag)?,
        x: tag.or_zero("x")?,
        y: tag.or_zero("y")?,
        width: tag.or_zero("width")?,
        height: tag.or_zero("height")?,
        rotation: tag.number("rotation")?,
        gid: tag.or_zero("gid")?,
        template: tag.text("template")?,
        ..Object::default()
    };
    xml.children(|xml, tag| {
        match tag.name() {
            "properties" => object.properties = properties(xml)?,
            "ellipse" => object.ellipse = true,
            "capsule" => object.capsule = true,
            "point" => object.point = true,
            "text" => object.text = Some(IgnoredAny),
            "polygon" => object.polygon = Some(points(xml, tag)?),
            "polyline" => object.polyline = Some(points(xml, tag)?),
            _ => {}
        }
        Ok(())
    })?;
    Ok(object)
}

fn points(xml: &mut Xml, tag: &Tag) -> Result<Vec<Pair>, Fault> {
    let point = |pair: &str| {
        xml.count()?;
        let (x, y) = pair.split_once(',').ok_or_else(|| tag.fault(format!("{} is not a point x,y", quote(pair))))?;
        Ok(Pair { x: tag.parse("a point", x)?, y: tag.parse("a point", y)? })
    };
    tag.text("points")?.unwrap_or_default().split_whitespace().map(point).collect()
}

fn class(tag: &Tag) -> Result<String, Fault> {
    Ok(tag.text("class")?.or(tag.text("type")?).unwrap_or_default())
}

fn properties(xml: &mut Xml) -> Result<Properties, Fault> {
    let mut pairs = Vec::new();
    members(xml, "", &mut pairs)?;
    Ok(Properties::new(pairs))
}

/// Reads a `<properties>`, whose names go after `prefix`.
fn members(xml: &mut Xml, prefix: &str, pairs: &mut Vec<(String, String)>) -> Result<(), Fault> {
    xml.children(|xml, tag| {
        xml.count()?;
        let Some(name) = tag.text("name")?.map(|name| prefix.to_owned() + name.trim()) else { return Ok(()) };
        let is_short = name.len() <= MAX_CLASS_PROPERTY;
        let text = xml.children(|xml, _| if is_short { members(xml, &format!("{name}."), pairs) } else { Ok(()) })?;
        if tag.text("type")?.is_none_or(|kind| kind != "class") {
            pairs.push((name, tag.text("value")?.unwrap_or(text)));
        }
        Ok(())
    })?;
    Ok(())
}

pub fn tileset(xml: &mut Xml, tag: &Tag) -> Result<Tileset, Fault> {
    xml.count()?;
    let mut tileset = Tileset {
        first_gid: tag.number("firstgid")?,
        source: tag.text("source")?,
        tile_width: tag.number("tilewidth")?,
        tile_height: tag.number("tileheight")?,
        object_alignment: tag.text("objectalignment")?,
        render_size: tag.text("tilerendersize")?,
        fill_mode: tag.text("fillmode")?,
        ..Tileset::default()
    };
    xml.children(|xml, tag| {
        match tag.name() {
            "tile" => tileset.tiles.push(tile(xml, tag)?),
            "tileoffset" => tileset.offset = Pair { x: tag.or_zero("x")?, y: tag.or_zero("y")? },
            "grid" => {
                let orientation = tag.text("orientation")?.unwrap_or_default();
                tileset.grid = Some(Grid { orientation, width: tag.or_zero("width")?, height: tag.or_zero("height")? });
            }
            _ => {}
        }
        Ok(())
    })?;
    Ok(tileset)
}

fn tile(xml: &mut Xml, tag: &Tag) -> Result<Tile, Fault> {
    xml.count()?;
    let (width, height) = (tag.number("width")?, tag.number("height")?);
    let mut tile = Tile { id: tag.required("id")?, class: class(tag)?, width, height, ..Tile::default() };
    xml.children(|xml, tag| {
        match tag.name() {
            "properties" => tile.properties = properties(xml)?,
            "image" => (tile.image_width, tile.image_height) = (tag.number("width")?, tag.number("height")?),
            _ => tile.collision.objects.extend(layer(xml, tag)?.into_iter().flat_map(|layer| layer.objects)),
        }
        Ok(())
    })?;
    Ok(tile)
}

pub fn template(xml: &mut Xml, root: &Tag) -> Result<Template, Fault> {
    let (mut own_tileset, mut own_object) = (None, None);
    xml.children(|xml, tag| {
        match tag.name() {
            "tileset" => own_tileset = Some(tileset(xml, tag)?),
            "object" => own_object = Some(object(xml, tag)?),
            _ => {}
        }
        Ok(())
    })?;
    Ok(Template { tileset: own_tileset, object: own_object.ok_or_else(|| root.fault("the template has no <object>"))? })
}
