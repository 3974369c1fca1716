//! Why a map file was refused, as data.

use std::cell::RefCell;

use tileway_formats::{Contents, Fault};

use super::{TilewayReadOptions, texts};
use crate::boundary::{List, Loan, TilewayStatus, TilewayText, lend};

/// The names in a file that options can refer to.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayContents {
    /// For `blocked`, `walkable` and `layers`.
    /// @required
    pub layers: List<TilewayText>,
    /// The names of properties, whether or not anything on the map has them.
    pub properties: List<TilewayText>,
    /// For `properties`: what holds somewhere on the map, as `NAME` where it is true and else as `NAME=VALUE`.
    pub values: List<TilewayText>,
    /// For `objects`.
    pub objects: List<TilewayText>,
    /// For `blocked_ids` and `walkable_ids`: whole numbers, in order.
    /// @as large_whole
    pub ids: List<f64>,
    /// For `level`.
    pub levels: List<TilewayText>,
    /// For `groups`.
    pub groups: List<TilewayText>,
}

/// cbindgen:ignore
impl TilewayContents {
    const NONE: Self = Self {
        layers: List::NONE,
        properties: List::NONE,
        values: List::NONE,
        objects: List::NONE,
        ids: List::NONE,
        levels: List::NONE,
        groups: List::NONE,
    };

    pub(super) fn lend(contents: &Contents, loan: &mut Loan) -> Self {
        Self {
            layers: texts(&contents.layers, loan),
            properties: texts(&contents.properties, loan),
            values: texts(&contents.values, loan),
            objects: texts(&contents.objects, loan),
            ids: loan.list(contents.ids.iter().map(|&id| id as f64)),
            levels: texts(&contents.levels, loan),
            groups: texts(&contents.groups, loan),
        }
    }
}

/// One way to read the walls of a file whose marks disagree.
/// @order walls rule
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayReading {
    /// The options that were given, and those that select it. Read the file again with these.
    pub options: TilewayReadOptions,
    /// What it takes for walls, in words for people.
    pub rule: TilewayText,
    /// How many cells it blocks. A thin wall between two others counts as one.
    pub walls: i32,
}

/// What a program needs to offer a choice, where a map file was refused.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayRefusal {
    /// The ways to read a file whose marks disagree. Otherwise it is empty.
    pub readings: List<TilewayReading>,
    /// The names to choose from, if the walls are not known. Otherwise each of its lists is none.
    /// @optional
    pub contents: TilewayContents,
    /// The paths of the missing files, if `without_tilesets` would do without them. Otherwise it is empty.
    pub missing: List<TilewayText>,
}

/// The fault of a file, and the JSON of the rules that it was read with.
pub(super) struct Refusal {
    pub fault: Fault,
    pub rules: Option<String>,
}

thread_local! {
    static LATEST: RefCell<Option<Refusal>> = const { RefCell::new(None) };
}

pub(super) fn remember(refusal: Option<Refusal>) {
    // Destructors may call in after the thread's storage has gone.
    let _ = LATEST.try_with(|latest| latest.replace(refusal));
}

impl TilewayRefusal {
    fn lend(refusal: Option<&Refusal>, loan: &mut Loan) -> Self {
        let (fault, rules) = (refusal.map(|it| &it.fault), refusal.and_then(|it| it.rules.as_deref()));
        Self {
            readings: loan.nested(fault.into_iter().flat_map(Fault::readings), |reading, loan| TilewayReading {
                options: TilewayReadOptions::lend(&reading.options, rules, loan),
                rule: loan.text(&*reading.rule),
                walls: reading.walls.try_into().unwrap_or(i32::MAX),
            }),
            contents: fault
                .and_then(Fault::contents)
                .map_or(TilewayContents::NONE, |it| TilewayContents::lend(it, loan)),
            missing: texts(if let Some(Fault::MissingTilesets { paths }) = fault { paths } else { &[] }, loan),
        }
    }
}

/// What goes with `tileway_last_error`, if this thread's latest `tileway_read_map` or `tileway_open_map` refused its
/// file. Otherwise the answer has nothing in it.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_read_refusal(out: Option<&mut TilewayRefusal>) -> TilewayStatus {
    lend(out, |loan| {
        let refusal = LATEST.try_with(|latest| TilewayRefusal::lend(latest.borrow().as_ref(), loan));
        Ok(refusal.unwrap_or_else(|_| TilewayRefusal::lend(None, loan)))
    })
}
