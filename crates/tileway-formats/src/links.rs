//! Pairs of objects that name each other, which become links.

use tileway::{Cell, Map, Sorted};

use crate::{Fault, cost::as_typed, names, quoting::quote};

/// An object that names others.
pub(crate) struct End {
    /// What messages call it.
    pub place: String,
    pub cell: Cell,
    /// Its id, and its name if it has one.
    pub names: Vec<String>,
    pub targets: Vec<String>,
    pub cost: Option<String>,
    pub kind: Option<String>,
}

/// Links each pair both ways. An end with no partner may lead to another map, so that is only noted.
pub(crate) fn join(map: &mut Map, ends: &[End], properties: &[String], notes: &mut Vec<String>) -> Result<(), Fault> {
    let key = |name: &str, target: &str| [name, target].map(|text| String::from_iter(names::folded(text)));
    let mut naming = Sorted::default();
    for (index, end) in ends.iter().enumerate() {
        for (name, target) in end.names.iter().flat_map(|name| end.targets.iter().map(move |target| (name, target))) {
            naming.add((key(name, target), index));
        }
    }
    let ends_with = |key: [String; 2]| {
        let first = (key, 0);
        naming.starting_at(&first).map_while(move |((key, index), ())| (*key == first.0).then_some(index))
    };
    let (mut lone, mut walled) = (Vec::new(), Vec::new());
    for (index, end) in ends.iter().enumerate() {
        for target in &end.targets {
            let partners = end.names.iter().flat_map(|name| ends_with(key(target, name)));
            let mut partners = partners.filter(|&&other| other != index);
            let Some(&partner) = partners.next() else {
                lone.push(format!("{} names {}, and nothing of that name names it back", end.place, quote(target)));
                continue;
            };
            let fault = |cause| Fault::at(end.place.clone(), cause);
            if partners.any(|&other| other != partner) {
                return Err(fault(format!("several objects called {} name it back", quote(target))));
            }
            link(map, end, &ends[partner]).map_err(fault)?;
            if map.terrain(end.cell).is_some_and(|terrain| terrain.cost.is_none()) {
                walled.push(format!("{} is the end of a link, but lies on a wall", end.place));
            }
        }
    }
    if !properties.is_empty() && map.links().len() == 0 {
        let example = lone.first().map_or_else(String::new, |lone| format!(": {lone}"));
        return Err(Fault::at(
            "its links".into(),
            format!("no two objects name each other by {}{example}", names::list(properties)),
        ));
    }
    notes.extend([lone, walled].iter().filter_map(|notes| match notes.len() {
        0 | 1 => notes.first().cloned(),
        count => Some(format!("{} (and {} more like it)", notes[0], count - 1)),
    }));
    Ok(())
}

/// The way out of an end has its own cost and kind, or else its partner's.
fn link(map: &mut Map, from: &End, to: &End) -> Result<(), String> {
    let price = |text: &String| {
        let cost = text.trim().parse().ok().map(as_typed);
        cost.ok_or_else(|| format!("its link's cost {} is not a number", quote(text)))
    };
    let cost = from.cost.as_ref().or(to.cost.as_ref()).map_or(Ok(1.0), price)?;
    let kind = from.kind.as_ref().or(to.kind.as_ref()).map_or("", |kind| kind.trim());
    map.link_as(from.cell, to.cell, cost, kind).map_err(|error| error.to_string())
}
