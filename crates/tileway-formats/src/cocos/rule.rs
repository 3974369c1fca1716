//! Which part of a scene the grid covers, and what blocks there.

use tileway::{Point, Shape, Transform};

use super::{
    component::{Component, DEFAULT_GROUP, Kind},
    node::{Node, Placed},
    project::{Groups, Settings, bit},
};
use crate::{Contents, Fault, Options, error::require_names, names, quoting::quote, walls::Rule};

const MAP: &str = "NAV_MAP";
const OBSTACLE: &str = "MAP_OBSTACLE";

/// Stands among the groups for the colliders that block where no group is named.
const COLLIDERS: &str = "@colliders";
const COLLIDERS_IN_WORDS: &str = "the colliders that are neither sensors nor on dynamic bodies";

/// The layers that a project can name. The others are the engine's.
const OWN_LAYERS: u32 = (1 << 20) - 1;

/// The rectangle that the grid covers.
pub(super) struct Area {
    pub size: [f64; 2],
    /// From the scene to the area's own units, counted from its bottom left.
    pub from_world: Transform,
    /// Whether it says where the map ends. Otherwise the walls may lie beyond it, as in a level that scrolls.
    pub is_whole: bool,
    /// In words.
    pub name: String,
}

pub(super) struct Scene<'a> {
    pub nodes: &'a [Placed<'a>],
    pub settings: Option<&'a Settings>,
}

/// A wall in world space, and the node that it comes from.
pub(super) type Wall<'a> = (&'a Placed<'a>, Shape);

impl<'a> Scene<'a> {
    pub fn area(&self) -> Result<Area, Fault> {
        let canvas = || self.active().find(|placed| placed.node.component(Kind::Canvas).is_some());
        let Some(placed) = self.map().map(|map| &self.nodes[map]).or_else(canvas) else {
            let size = self.settings.and_then(Settings::design_resolution).ok_or_else(|| {
                let cause = format!("it has no active canvas, no node of the group {MAP} and no design resolution");
                Fault::at("the scene's size".into(), cause)
            })?;
            return Ok(Area {
                size,
                from_world: Transform::IDENTITY,
                is_whole: false,
                name: "the design resolution".into(),
            });
        };
        let (size @ [width, height], [x, y]) = placed.node.frame();
        let to_node = inverse(placed.world).filter(|_| width > 0.0 && height > 0.0);
        let to_node = to_node.ok_or_else(|| placed.fault("the grid should cover it, but it has no size"))?;
        let from_world = to_node.then(Transform::translate(x * width, y * height));
        Ok(Area {
            size,
            from_world,
            is_whole: self.map().is_some(),
            name: format!("the node {}", quote(&placed.node.name)),
        })
    }

    /// The walls that the first rule to find any gives, and that rule in words.
    pub fn walls(&self, options: &Options) -> Result<Option<(Vec<Wall<'a>>, String)>, Fault> {
        let found = |walls: Vec<_>, rule: String| (!walls.is_empty()).then_some((walls, rule));
        if !options.groups.is_empty() {
            let (walls, rule) = self.named_walls(&options.groups)?;
            if walls.is_empty() && !options.open {
                let contents = Contents { groups: self.group_names(), ..Contents::default() }.into();
                return Err(Fault::IdleOption { option: "--group", values: options.groups.clone(), contents });
            }
            return Ok(found(walls, rule));
        }
        let obstacles = self.map().map_or(Vec::new(), |map| self.of_groups(self.inside(map), &[OBSTACLE]));
        if let Some(placed) = self.possible_obstacle().filter(|_| !options.open) {
            return Err(placed.fault(format!("it may be in the group {OBSTACLE}, but {NO_SETTINGS}")));
        }
        let tiled = self.active().find(|placed| placed.node.component(Kind::TiledMap).is_some());
        if let Some(placed) = tiled.filter(|_| obstacles.is_empty() && !options.open) {
            return Err(placed.fault("its TiledMap may hold walls. Open that map's own file, or name the walls' group"));
        }
        Ok(found(obstacles, format!("the nodes of the group {OBSTACLE}"))
            .or_else(|| found(self.solid_colliders(), COLLIDERS_IN_WORDS.into())))
    }

    fn named_walls(&self, given: &[String]) -> Result<(Vec<Wall<'a>>, String), Fault> {
        let groups = Vec::from_iter(given.iter().filter(|name| !names::same_name(name, COLLIDERS)).cloned());
        let (mut walls, mut clauses) = (Vec::new(), Vec::new());
        if groups.len() < given.len() {
            walls = self.solid_colliders();
            clauses.push(COLLIDERS_IN_WORDS.into());
        }
        if let Some(first) = groups.first() {
            if self.settings.is_none() {
                return Err(Fault::at(format!("group {}", quote(first)), NO_SETTINGS));
            }
            require_names("group", &groups, &self.group_names())?;
            walls.extend(self.of_groups(self.active(), &groups));
            clauses.push(format!("the nodes of the group {}", names::list(&groups)));
        }
        Ok((walls, Rule::sentence(&clauses)))
    }

    fn solid_colliders(&self) -> Vec<Wall<'a>> {
        let solid = |placed| {
            colliders(placed, |collider, body| !collider.sensor && !body.is_some_and(|it| it.enabled && it.dynamic))
        };
        self.active().flat_map(solid).collect()
    }

    pub fn group_names(&self) -> Vec<String> {
        names::distinct(self.settings.into_iter().flat_map(Settings::groups).map(|(name, _)| name))
    }

    fn active(&self) -> impl Iterator<Item = &'a Placed<'a>> {
        self.nodes.iter().filter(|placed| placed.active)
    }

    /// The active nodes under one. They follow it in the list.
    fn inside(&self, top: usize) -> impl Iterator<Item = &'a Placed<'a>> {
        self.nodes[top + 1..].iter().take_while(move |placed| placed.parent >= Some(top)).filter(|placed| placed.active)
    }

    fn groups(&self, matches: impl Fn(&str) -> bool) -> Groups {
        let named = self.settings.into_iter().flat_map(Settings::groups).filter(|(name, _)| matches(name));
        named.fold(Groups::default(), |all, (_, one)| Groups {
            nodes: all.nodes | one.nodes,
            layers: all.layers | one.layers,
            physics: all.physics | one.physics,
        })
    }

    fn map(&self) -> Option<usize> {
        let map = self.groups(|name| names::same_name(name, MAP));
        let is_map = |node: &Node| {
            holds(map, node) || node.components.iter().any(|component| component.group.unwrap_or(0) & map.physics != 0)
        };
        self.nodes.iter().position(|placed| placed.active && is_map(placed.node))
    }

    /// A node blocks with its colliders if it has any, and else with its box. The nodes of `MAP_OBSTACLE` always block
    /// with their boxes, as they do in the plug-in that the name comes from.
    fn of_groups(&self, nodes: impl Iterator<Item = &'a Placed<'a>>, names: &[impl AsRef<str>]) -> Vec<Wall<'a>> {
        let groups = self.groups(|name| names::among(name, names));
        let boxes = self.groups(|name| names::among(name, names) && names::same_name(name, OBSTACLE));
        let walls = |placed: &'a Placed<'a>| {
            let (node, whole) = (placed.node, holds(groups, placed.node));
            if whole && (holds(boxes, node) || node.colliders().next().is_none()) {
                vec![(placed, placed.outline())]
            } else {
                colliders(placed, |collider, body| whole || physics_group(collider, body) & groups.physics != 0)
            }
        };
        nodes.flat_map(walls).collect()
    }

    /// Without the settings, groups have no names. Colliders alone would lose the wall of a node that has none, and
    /// that lies in one group inside a node of another.
    fn possible_obstacle(&self) -> Option<&'a Placed<'a>> {
        let own = |node: &Node| node.group.map_or(0, bit) & !1 | node.layer.unwrap_or(0) & OWN_LAYERS;
        let mut above = Vec::with_capacity(self.nodes.len());
        self.nodes.iter().filter(|_| self.settings.is_none()).find(|placed| {
            let (own, outer) = (own(placed.node), placed.parent.map_or(0, |parent| above[parent]));
            above.push(own | outer);
            placed.active && own != 0 && outer & !own != 0 && placed.node.colliders().next().is_none()
        })
    }
}

const NO_SETTINGS: &str =
    "the project's settings, which name the groups, were not found. Open the scene in its project";

fn holds(groups: Groups, node: &Node) -> bool {
    node.group.map_or(0, bit) & groups.nodes != 0 || node.layer.unwrap_or(0) & groups.layers != 0
}

/// A collider that was left in the default group is in its body's.
fn physics_group(collider: &Component, body: Option<&Component>) -> u32 {
    collider.group.filter(|&group| group != DEFAULT_GROUP).or_else(|| body?.group).unwrap_or(DEFAULT_GROUP)
}

/// Those of a node's colliders that are in force and are `wanted`, which is also given the node's body.
fn colliders<'a>(placed: &'a Placed<'a>, wanted: impl Fn(&Component, Option<&Component>) -> bool) -> Vec<Wall<'a>> {
    let body = placed.node.component(Kind::Body);
    let in_force =
        |collider: &Component| collider.enabled && body.is_none_or(|body| body.enabled || !collider.physical);
    let chosen = placed.node.colliders().filter(|collider| in_force(collider) && wanted(collider, body));
    chosen.map(|collider| (placed, collider.shape(placed.world))).collect()
}

fn inverse(Transform { x_axis: a, y_axis: b, origin }: Transform) -> Option<Transform> {
    let area = a.x * b.y - a.y * b.x;
    let (x_axis, y_axis) = (Point::new(b.y / area, -a.y / area), Point::new(-b.x / area, a.x / area));
    let turn = Transform { x_axis, y_axis, ..Transform::IDENTITY };
    area.is_normal().then(|| Transform::translate(-origin.x, -origin.y).then(turn))
}
