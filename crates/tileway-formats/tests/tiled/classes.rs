//! Custom classes: their defaults in the project's file, and their members in a property.

use std::{fs, path::Path};

use tileway_formats::open_map;

use super::*;

const PROJECT: &str = r#"{"propertyTypes":[
    {"name":"Rock","type":"class","members":[{"name":"collides","type":"bool","value":true}]},
    {"name":"Mud","type":"class","members":[{"name":"cost","type":"int","value":3}]},
    {"name":"Mood","type":"enum","values":["calm"]}]}"#;

fn map() -> String {
    let opened = property("collides", "false");
    let tiles =
        format!("<tileset firstgid='1'><tile id='0' type='Rock'/><tile id='1' class='Rock'>{opened}</tile></tileset>");
    let object = "<objectgroup><object type='Rock' x='30' width='10' height='10'/></objectgroup>";
    tmx(4, 1, "", &(tiles + &layer("a", "", "1,2,0,0") + &layer("b", "class='Mud'", "0,0,3,0") + object))
}

#[test]
fn tiles_layers_and_objects_have_their_classes_defaults() {
    let with = |files: &[(&str, &str)]| grid_with(map(), &Options::default(), files);
    assert_eq!(with(&[("../../game.tiled-project", PROJECT)]), "#.3#");
    let other = PROJECT.replace('3', "5");
    assert_eq!(with(&[("../../game.tiled-project", PROJECT), ("../near.tiled-project", &other)]), "#.5#");
    assert_says(&with(&[("a.tiled-project", PROJECT), ("b.tiled-project", &other)]), "class \"Mud\": another project");
    assert_says(&with(&[("a.tiled-project", "{")]), "a.tiled-project: line 1");
}

#[test]
fn the_project_is_found_above_the_map() {
    let top = Path::new(env!("CARGO_TARGET_TMPDIR")).join("classes");
    fs::create_dir_all(top.join("maps/caves")).unwrap();
    fs::write(top.join("Game.Tiled-Project"), PROJECT).unwrap();
    fs::write(top.join("maps/caves/a.tmx"), map()).unwrap();
    let cave = open_map(top.join("maps/caves/a.tmx"), &Options::default()).unwrap().map;
    assert_eq!([0, 1, 2].map(|x| cave.terrain((x, 0)).unwrap().cost), [None, Some(1.0), Some(3.0)]);
}

#[test]
fn a_member_of_a_class_property_is_a_property() {
    let body =
        format!("<property name='body' type='class' propertytype='Body'>{}</property>", property("solid", "true"));
    let tiles = format!("<tileset firstgid='1'><tile id='1'><properties>{body}</properties></tile></tileset>");
    let json = r#"{"width":2,"height":1,"tilewidth":8,"tileheight":8,"layers":[{"data":[1,2],"class":null}],"tilesets":[{"tiles":[
        {"id":1,"type":"A","class":"A","properties":[{"name":"body","type":"class","value":{"solid":true}}]}]}]}"#;
    for map in [tmx(2, 1, "", &(tiles + &layer("a", "", "1,2"))), json.into()] {
        assert_eq!(grid(&map), ".#");
        assert_eq!(load(&map).rule.unwrap(), "whatever is marked \"body.solid\"");
    }
}
