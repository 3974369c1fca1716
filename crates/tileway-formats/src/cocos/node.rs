//! A node, and the tree of them as the engine has it once a scene is loaded.

use serde_json::value::RawValue;
use tileway::{Shape, Transform};

use super::{
    component::{Component, Kind, mask},
    document::{set_vector, value},
    pose::{Matrix, Pose},
};
use crate::{Fault, quoting::quote};

#[derive(Default)]
pub(super) struct Node {
    pub name: String,
    /// Its own flag, whatever its ancestors' are.
    pub active: bool,
    pub pose: Pose,
    /// An index into the project's groups, before 3.x.
    pub group: Option<u32>,
    /// A mask, in 3.x.
    pub layer: Option<u32>,
    size: [f64; 2],
    anchor: [f64; 2],
    pub components: Vec<Component>,
    pub children: Vec<usize>,
    /// The id of the prefab that it stands for, if that was not found. It is empty if the link was lost.
    pub missing: Option<String>,
}

impl Node {
    pub fn new() -> Self {
        Self { active: true, anchor: [0.5; 2], ..Self::default() }
    }

    /// Assigns a field of the file, or a property that a prefab instance overrides, perhaps by its public name.
    pub fn set(&mut self, field: &str, path: &[&str], raw: &RawValue) -> Result<(), String> {
        match field.strip_prefix('_').unwrap_or(field) {
            "name" => self.name = value(raw)?,
            "active" => self.active = value(raw)?,
            "groupIndex" => self.group = Some(mask(raw)?),
            "layer" => self.layer = Some(mask(raw)?),
            "contentSize" => set_vector(&mut self.size, path, raw)?,
            "anchorPoint" => set_vector(&mut self.anchor, path, raw)?,
            _ => self.pose.set(field, path, raw)?,
        }
        Ok(())
    }

    pub fn component(&self, kind: Kind) -> Option<&Component> {
        self.components.iter().find(|component| component.kind == kind)
    }

    pub fn colliders(&self) -> impl Iterator<Item = &Component> {
        self.components.iter().filter(|component| component.is_collider())
    }

    /// Its size and anchor.
    pub fn frame(&self) -> ([f64; 2], [f64; 2]) {
        self.component(Kind::Frame).map_or((self.size, self.anchor), |frame| (frame.size, frame.anchor))
    }
}

/// A node in its scene.
pub(super) struct Placed<'a> {
    pub node: &'a Node,
    /// An earlier one of the same list.
    pub parent: Option<usize>,
    /// Whether it and all its ancestors are.
    pub active: bool,
    pub world: Transform,
}

impl Placed<'_> {
    /// The box that the editor shows round it.
    pub fn outline(&self) -> Shape {
        let ([width, height], [x, y]) = self.node.frame();
        Shape::rectangle(width, height, (x, y)).transformed(self.world)
    }

    pub fn fault(&self, cause: impl std::fmt::Display) -> Fault {
        Fault::at(format!("node {}", quote(&self.node.name)), cause)
    }
}

/// The nodes under the first, in the order of the editor's hierarchy. The first is the scene itself, whose own
/// transform and flag are left over from the editor's view.
pub(super) fn place(nodes: &[Node]) -> Vec<Placed<'_>> {
    let (mut placed, mut pending) = (Vec::<Placed>::new(), Vec::new());
    pending.extend(nodes[0].children.iter().rev().map(|&child| (child, None, Matrix::from(Transform::IDENTITY))));
    while let Some((index, parent, above)) = pending.pop() {
        let node = &nodes[index];
        let skew = node.component(Kind::Skew).filter(|skew| skew.enabled).map(|skew| (skew.skew, skew.rotational));
        let world = node.pose.matrix(skew).then(above);
        let active = node.active && parent.is_none_or(|parent: usize| placed[parent].active);
        pending.extend(node.children.iter().rev().map(|&child| (child, Some(placed.len()), world)));
        placed.push(Placed { node, parent, active, world: world.flat() });
    }
    placed
}
