//! What blocks: what the options say, or else the first of the usual marks that the map has.

use super::{layers::Stack, library::Library, model::Kind};
use crate::{Contents, Fault, Format, Options, source::quote, walls};

const WALL_PROPERTIES: [&str; 3] = ["collides", "solid", "ge_collide"];

#[derive(Default)]
pub struct Rule {
    /// Layers that are walls, and layers off which all is wall.
    blocked: Layers,
    walkable: Layers,
    /// Where properties and tile shapes count.
    scope: Layers,
    pub properties: Vec<String>,
    pub tile_shapes: bool,
}

#[derive(Default)]
struct Layers {
    names: Vec<String>,
    /// Their places in the stack, in order.
    members: Vec<usize>,
}

/// What a rule makes of one layer.
#[derive(Clone, Copy)]
pub struct Role {
    pub blocked: bool,
    pub walkable: bool,
    /// Whether the rule looks at what its tiles and objects say of themselves.
    pub searched: bool,
}

impl Rule {
    pub fn choose(stack: &Stack, library: &Library, options: &Options, contents: &Contents) -> Result<Self, Fault> {
        let mut rule = Self {
            blocked: Layers::named(&options.blocked, stack)?,
            walkable: Layers::named(&options.walkable, stack)?,
            scope: Layers::named(&options.layers, stack)?,
            properties: options.properties.clone(),
            tile_shapes: options.tile_shapes,
        };
        let all = || stack.properties().chain(library.properties());
        for test in &rule.properties {
            let name = test.split('=').take(1).map(str::to_owned).collect::<Vec<_>>();
            walls::require("property", &name, &contents.properties).map_err(|fault| unsure(fault, library))?;
            if !options.open && !all().any(|properties| properties.answers(test)) {
                let cause = "it is true of nothing. Give the value that walls have, as in NAME=VALUE";
                return Err(unsure(Fault::at(format!("--property {}", quote(test)), cause), library));
            }
        }
        if !rule.marks_cells() {
            rule.blocked = Layers::usual(walls::is_wall_layer, stack);
        }
        if !rule.marks_cells() {
            rule.walkable = Layers::usual(walls::is_way_layer, stack);
        }
        if !rule.marks_cells() {
            let in_use = |name: &&str| all().any(|properties| properties.any_true(&[name]) == Some(true));
            rule.properties = WALL_PROPERTIES.into_iter().filter(in_use).map(str::to_owned).collect();
        }
        let has_shapes = rule.tile_shapes && library.tiles().any(|tile| !tile.collision.objects.is_empty());
        if !rule.marks_cells() && !has_shapes && !options.open {
            return Err(unsure(walls::unmarked(contents), library));
        }
        if !rule.scope.names.is_empty() && !rule.searches() {
            let option = "--layer without --property or --tile-shapes";
            return Err(Fault::UselessOption { option, format: Format::Tiled });
        }
        Ok(rule)
    }

    fn marks_cells(&self) -> bool {
        self.has_walkable() || !self.blocked.names.is_empty() || !self.properties.is_empty()
    }

    fn searches(&self) -> bool {
        self.tile_shapes || !self.properties.is_empty()
    }

    pub fn has_walkable(&self) -> bool {
        !self.walkable.names.is_empty()
    }

    /// That of the layer at this place in the stack.
    pub fn role(&self, index: usize) -> Role {
        let has = |layers: &Layers| layers.members.binary_search(&index).is_ok();
        let searched = self.searches() && (self.scope.names.is_empty() || has(&self.scope));
        Role { blocked: has(&self.blocked), walkable: has(&self.walkable), searched }
    }

    /// What is a wall, in words for people.
    pub fn describe(&self, library: &Library) -> String {
        let scope = &self.scope.names;
        let mut clauses = walls::clauses(&self.blocked.names, &self.walkable.names, &self.properties, scope);
        clauses.extend(self.tile_shapes.then(|| format!("the tiles' collision shapes{}", walls::only_on(scope))));
        let walls = walls::sentence(&clauses);
        missing_files(library).map_or(walls.clone(), |files| format!("{walls}; read without the missing {files}"))
    }
}

impl Layers {
    /// Those that the user names, with all that is in them.
    fn named(names: &[String], stack: &Stack) -> Result<Self, Fault> {
        if let Some(name) = names.iter().find(|name| !stack.sheets.iter().any(|sheet| stack.is_in(sheet, name))) {
            return Err(Fault::UnknownName { kind: "layer", name: name.clone(), known: stack.names() });
        }
        let is_named = |&index: &usize| names.iter().any(|name| stack.is_in(&stack.sheets[index], name));
        Ok(Self { names: names.to_vec(), members: (0..stack.sheets.len()).filter(is_named).collect() })
    }

    /// The tile and object layers whose own names pass a test.
    fn usual(test: impl Fn(&str) -> bool, stack: &Stack) -> Self {
        let layer = |index: usize| &stack.sheets[index].layer;
        let passes = |&index: &usize| layer(index).kind != Kind::Group && test(&layer(index).name);
        let members: Vec<_> = (0..stack.sheets.len()).filter(passes).collect();
        Self { names: walls::distinct(members.iter().map(|&index| layer(index).name.as_str())), members }
    }
}

/// What was not found may be in a file that is missing.
fn unsure(fault: Fault, library: &Library) -> Fault {
    match missing_files(library) {
        Some(files) => Fault::at(format!("without the missing {files}"), fault),
        None => fault,
    }
}

fn missing_files(library: &Library) -> Option<String> {
    let names: Vec<_> = library.missing().into_iter().filter_map(|path| path.rsplit('/').next()).collect();
    (!names.is_empty()).then(|| walls::list(&names))
}
