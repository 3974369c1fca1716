//! Builds a scene's nodes, with every prefab instance written out.

use std::{collections::BTreeMap, mem, ptr};

use serde::Deserialize;

use super::{
    component::{Component, Kind},
    document::{Document, Fields, Id, Ids, value},
    instance::{Instance, Mount, Origin, Override, TargetInfo},
    node::Node,
    project::Project,
};
use crate::Error;

const MAX_DEPTH: usize = 200;

/// The most text that is read and memory that is taken. Each copy of a prefab counts again, as a few small prefabs
/// can hold billions of each other.
const MAX_BYTES: usize = 256 << 20;
const NODE_BYTES: usize = 1024;
const COMPONENT_BYTES: usize = 256;
const POINT_BYTES: usize = 64;

/// The scene or one instance, within which ids are unique.
type Scope = usize;

#[derive(Clone, Copy)]
enum Target {
    Instance(Scope),
    Node(usize),
    /// A node, and a place among its components.
    Component(usize, usize),
}

struct Builder<'a, 'b, 'c> {
    project: &'a mut Project<'b, 'c>,
    nodes: Vec<Node>,
    scopes: Vec<BTreeMap<String, Target>>,
    /// The objects that are being built, from the scene down.
    trail: Vec<(*const Document, Id)>,
    bytes: usize,
}

/// The first node is the scene itself.
pub(super) fn build(scene: &Document, project: &mut Project) -> Result<Vec<Node>, Error> {
    let mut builder =
        Builder { project, nodes: Vec::new(), scopes: vec![BTreeMap::new()], trail: Vec::new(), bytes: 0 };
    builder.node(scene, scene.root, 0)?;
    Ok(builder.nodes)
}

impl Builder<'_, '_, '_> {
    fn node(&mut self, file: &Document, id: Id, scope: Scope) -> Result<usize, Error> {
        let class = file.class(id)?;
        if !class.ends_with("Node") && class != "cc.Scene" {
            return Err(file.error(id, "it should be a node, and is not"));
        } else if self.trail.contains(&(ptr::from_ref(file), id)) {
            return Err(
                file.error(id, if id == file.root { "this file contains itself" } else { "it contains itself" })
            );
        } else if self.trail.len() > MAX_DEPTH {
            return Err(file.error(id, format!("nodes and prefabs are nested deeper than the limit of {MAX_DEPTH}")));
        }
        self.trail.push((file, id));
        self.spend(file, id, NODE_BYTES)?;
        let (mut node, mut origin, mut children, mut components) = (Node::new(), None, Ids::default(), Ids::default());
        file.assign(id, &self.read(file, id)?, |field, raw| match field {
            "_prefab" => value(raw).map(|id| origin = id),
            "_children" => value(raw).map(|ids| children = ids),
            "_components" => value(raw).map(|ids| components = ids),
            _ => node.set(field, &[], raw),
        })?;
        let origin: Origin = origin.map_or(Ok(Origin::default()), |origin| self.read(file, origin))?;

        // A prefab's top node names its own file.
        let index = if id != file.root && (origin.instance.is_some() || origin.sync && origin.root == Some(id)) {
            self.copy(file, node, origin, scope)?
        } else {
            let index = self.add(node, origin.file_id, scope);
            self.attach(file, index, &children, &components, scope)?;
            index
        };
        self.trail.pop();
        Ok(index)
    }

    fn add(&mut self, node: Node, file_id: Option<String>, scope: Scope) -> usize {
        self.scopes[scope].extend(file_id.map(|name| (name, Target::Node(self.nodes.len()))));
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    fn attach(&mut self, file: &Document, to: usize, nodes: &Ids, components: &Ids, scope: Scope) -> Result<(), Error> {
        for id in components.iter() {
            let Some(mut component) = Component::of_class(file.class(id)?) else { continue };
            let (fields, mut origin): (Fields, _) = (self.read(file, id)?, None);
            file.assign(id, &fields, |field, raw| match field {
                "__prefab" => value(raw).map(|id| origin = id),
                _ => component.set(field, &[], raw),
            })?;
            self.spend(file, id, COMPONENT_BYTES + POINT_BYTES * component.points.len())?;
            if let Some(name) = origin.map(|id| self.read::<Origin>(file, id)).transpose()?.and_then(|it| it.file_id) {
                self.scopes[scope].insert(name, Target::Component(to, self.nodes[to].components.len()));
            }
            self.nodes[to].components.push(component);
        }
        for id in nodes.iter() {
            let child = self.node(file, id, scope)?;
            self.nodes[to].children.push(child);
        }
        Ok(())
    }

    /// Builds the prefab that `stub` stands for. If it is missing the stub stays, as it may turn out to be inactive.
    fn copy(&mut self, file: &Document, mut stub: Node, origin: Origin, outer: Scope) -> Result<usize, Error> {
        let scope = self.scopes.len();
        self.scopes.push(BTreeMap::new());
        let uuid = origin.asset.and_then(|asset| asset.uuid);
        let prefab = uuid.as_ref().map(|uuid| self.project.prefab(uuid)).transpose()?.flatten();
        let index = match &prefab {
            Some(prefab) => self.node(prefab, prefab.root, scope)?,
            None => self.add(Node::new(), origin.file_id, scope),
        };
        // A part of another asset is an imported 3D model, which has no 2D colliders but those mounted on it.
        let mut is_whole = prefab.is_some() || uuid.as_ref().is_some_and(|uuid| uuid.contains('@'));

        if let Some(id) = origin.instance {
            let instance: Instance = self.read(file, id)?;
            self.scopes[outer].extend(instance.file_id.clone().map(|name| (name, Target::Instance(scope))));
            is_whole &= self.mount(file, &instance, scope)? || prefab.is_some();
            self.change(file, &instance, scope)?;
        } else {
            let copy = &mut self.nodes[index];
            (copy.name, copy.active) = (mem::take(&mut stub.name), stub.active);
            (copy.pose.position, copy.pose.turn) = (stub.pose.position, stub.pose.turn);
        }
        self.nodes[index].missing = (!is_whole).then(|| uuid.unwrap_or_default());
        Ok(index)
    }

    /// Adds an instance's own nodes and components, and tells whether each found its place.
    fn mount(&mut self, file: &Document, instance: &Instance, scope: Scope) -> Result<bool, Error> {
        let mut all_placed = true;
        for id in instance.mounted_children.iter().chain(instance.mounted_components.iter()) {
            let mount: Mount = self.read(file, id)?;
            match self.find(file, mount.target_info, scope)? {
                Some((scope, Target::Node(node))) => self.attach(file, node, &mount.nodes, &mount.components, scope)?,
                _ => all_placed = false,
            }
        }
        Ok(all_placed)
    }

    /// As in the engine, a change to something that the prefab no longer has is skipped.
    fn change(&mut self, file: &Document, instance: &Instance, scope: Scope) -> Result<(), Error> {
        for id in instance.removed_components.iter() {
            if let Some((_, Target::Component(node, place))) = self.find(file, Some(id), scope)? {
                self.nodes[node].components[place].kind = Kind::Ignored;
            }
        }
        for id in instance.property_overrides.iter() {
            let change: Override = self.read(file, id)?;
            let path = change.path();
            let path: Vec<_> = path.iter().map(String::as_str).collect();
            let (Some(raw), [field, path @ ..]) = (change.value, &path[..]) else { continue };
            let refuse = |cause| file.error(id, format!("{field}: {cause}"));
            match self.find(file, change.target_info, scope)? {
                Some((_, Target::Node(node))) => self.nodes[node].set(field, path, raw).map_err(refuse)?,
                Some((_, Target::Component(node, place))) => {
                    let component = &mut self.nodes[node].components[place];
                    let before = component.points.len();
                    component.set(field, path, raw).map_err(refuse)?;
                    let added = component.points.len().saturating_sub(before);
                    self.spend(file, id, POINT_BYTES * added)?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// What a `cc.TargetInfo` names, and the scope that holds it.
    fn find(&mut self, file: &Document, info: Option<Id>, scope: Scope) -> Result<Option<(Scope, Target)>, Error> {
        let Some(info) = info else { return Ok(None) };
        let TargetInfo { chain } = self.read(file, info)?;
        Ok(chain.iter().try_fold((scope, Target::Instance(scope)), |(_, target), name| match target {
            Target::Instance(scope) => Some((scope, *self.scopes[scope].get(name)?)),
            _ => None,
        }))
    }

    fn read<'a, T: Deserialize<'a>>(&mut self, file: &'a Document, id: Id) -> Result<T, Error> {
        let object = file.object(id)?;
        self.spend(file, id, object.get().len())?;
        value(object).map_err(|cause| file.error(id, cause))
    }

    fn spend(&mut self, file: &Document, id: Id, bytes: usize) -> Result<(), Error> {
        self.bytes += bytes;
        if self.bytes + self.project.bytes <= MAX_BYTES {
            return Ok(());
        }
        let limit = MAX_BYTES >> 20;
        Err(file.error(id, format!("with its prefabs written out, the scene is larger than the limit of {limit} MiB")))
    }
}
