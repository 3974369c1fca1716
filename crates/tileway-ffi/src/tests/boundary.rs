//! Mistakes that a caller can make.

use std::ffi::CStr;
use std::mem::{transmute, zeroed};
use std::ptr::{null, null_mut};
use std::sync::Barrier;
use std::thread;

use crate::board::tileway_roll;
use crate::boundary::{TilewayStatus as Status, TilewayText, attempt, tileway_free, tileway_last_error, write};
use crate::edits::{tileway_map_resize, tileway_map_set};
use crate::map::{TilewayMap, tileway_map_from_text, tileway_map_info, tileway_map_new, tileway_map_terrain};
use crate::names::{tileway_name, tileway_parse};
use crate::routes::{TilewayRoute, tileway_map_route, tileway_map_warm};
use crate::rules::{TilewayRules, tileway_rules_init};
use crate::space::{tileway_map_centre, tileway_map_neighbour};
use crate::tactics::{tileway_map_range, tileway_range_route_to};
use crate::values::TilewayCell;

fn text(text: &'static CStr) -> TilewayText {
    unsafe { transmute(text.as_ptr()) }
}

fn message() -> String {
    tileway_last_error().get("").ok().unwrap().into()
}

fn ask<T>(call: impl FnOnce(Option<&mut T>) -> Status) -> Result<T, Status> {
    let mut out = unsafe { zeroed() };
    match call(Some(&mut out)) {
        Status::Ok => Ok(out),
        failure => Err(failure),
    }
}

fn new_map(side: i32) -> *mut TilewayMap {
    ask(|out| tileway_map_new(side, side, out)).unwrap()
}

fn route(map: *const TilewayMap, x: i32, y: i32) -> Result<TilewayRoute, Status> {
    ask(|out| tileway_map_route(map, 0, 0, x, y, None, out))
}

fn width(map: *const TilewayMap) -> Result<i32, Status> {
    ask(|out| tileway_map_info(map, out)).map(|info| info.width)
}

#[test]
fn null_is_refused() {
    assert_eq!((width(null()), message()), (Err(Status::BadHandle), "the map is null".into()));
    assert_eq!(tileway_free(null()), Status::BadHandle);
    assert_eq!(tileway_map_new(1, 1, None), Status::BadArgument);
    assert_eq!(tileway_map_set(new_map(1), 0, 0, TilewayText::NONE), Status::BadArgument);
    assert_eq!(message(), "terrain is missing");
    assert_eq!(ask(|out| unsafe { tileway_map_from_text(null(), 3, None, out) }), Err(Status::BadArgument));
}

#[test]
fn a_freed_handle_stays_stale() {
    let stale = new_map(1);
    assert_eq!(tileway_free(stale.cast()), Status::Ok);
    let later: Vec<_> = (1..=100).map(new_map).collect();
    assert_eq!(width(stale), Err(Status::BadHandle));
    assert_eq!(tileway_free(stale.cast()), Status::BadHandle);
    assert!(message().contains("has been freed"));
    for (map, side) in later.into_iter().zip(1..) {
        assert_eq!((width(map), tileway_free(map.cast())), (Ok(side), Status::Ok));
    }
}

#[test]
fn a_handle_of_another_kind_is_refused() {
    let map = new_map(2);
    let range = ask(|out| tileway_map_range(map, 0, 0, 1.0, None, out)).unwrap();
    assert_eq!((width(range.cast()), message()), (Err(Status::BadHandle), "a map is needed here, not a range".into()));
    assert_eq!(ask(|out| tileway_range_route_to(map.cast(), 0, 0, out)).err(), Some(Status::BadHandle));
    assert_eq!(width((&raw const range).cast()), Err(Status::BadHandle));
}

#[test]
fn numbers_out_of_range_are_refused() {
    let (map, defaults) = (new_map(2), ask(|out| tileway_rules_init(out)).unwrap());
    for bad in [-1, 9, i32::MAX] {
        assert_eq!(ask(|out| tileway_map_neighbour(map, 0, 0, bad, out)), Err(Status::BadArgument));
        assert_eq!(ask(|out| tileway_map_centre(map, 0, 0, bad, out)), Err(Status::BadArgument));
        assert_eq!(tileway_map_warm(map, Some(&TilewayRules { moves: bad, ..defaults })), Status::BadArgument);
        assert_eq!(tileway_map_warm(map, Some(&TilewayRules { corners: bad, ..defaults })), Status::BadArgument);
        assert_eq!(message(), format!("corners must be from 0 to 2, not {bad}"));
        assert_eq!(tileway_name(0, bad).optional("").ok(), Some(None));
    }
    assert_eq!(tileway_map_resize(map, -1, 2), Status::BadArgument);
    assert_eq!(route(map, i32::MIN, i32::MAX).err(), Some(Status::Outside));
}

#[test]
fn text_must_be_utf8() {
    assert_eq!(tileway_map_set(new_map(1), 0, 0, text(c"\xff")), Status::BadArgument);
    assert_eq!(message(), "terrain is not UTF-8");
    assert_eq!(ask(|out| unsafe { tileway_map_from_text(c".\xff".as_ptr(), 2, None, out) }), Err(Status::BadFile));
}

#[test]
fn names_go_both_ways() {
    for enumeration in 0..crate::names::NAMES.len() as i32 {
        for value in 0..crate::names::NAMES[enumeration as usize].1.split(' ').count() as i32 {
            assert_eq!(ask(|out| tileway_parse(enumeration, tileway_name(enumeration, value), out)), Ok(value));
        }
    }
    assert_eq!(ask(|out| tileway_parse(1, text(c"One-Side"), out)), Ok(1));
    assert_eq!(ask(|out| tileway_parse(1, text(c"often"), out)), Err(Status::BadArgument));
    assert_eq!(message(), "corners must be one of never, one_side, always, not \"often\"");
}

#[test]
fn a_failure_leaves_the_answer_alone() {
    let mut map = null_mut();
    assert_eq!((tileway_map_new(0, 0, Some(&mut map)), map), (Status::BadArgument, null_mut()));
    let map = new_map(3);
    let first = route(map, 1, 0).unwrap();
    assert!(route(map, 9, 0).is_err() && ask(|out| tileway_map_terrain(map, 0, 0, out)).is_ok());
    assert_eq!(first.cells.get("").ok().unwrap(), [0, 1].map(|x| TilewayCell { x, y: 0, floor: 0 }));
}

#[test]
fn a_panic_becomes_a_status_and_quarantines_its_object() {
    let (map, other) = (new_map(1), new_map(2));
    assert_eq!(attempt(|| write(map, |_| panic!("at {}", map.addr()))), Status::InternalError);
    assert_eq!(message(), format!("a fault in Tileway: at {}", map.addr()));
    assert_eq!((width(map), width(other)), (Err(Status::InternalError), Ok(2)));
    assert_eq!(tileway_free(map.cast()), Status::Ok);
}

#[test]
fn each_thread_has_its_own_message() {
    assert!(width(null()).is_err());
    thread::spawn(|| assert!(message().is_empty() && ask(|out| tileway_roll(text(c"d"), 0, 0, out)).is_err()))
        .join()
        .unwrap();
    assert_eq!(message(), "the map is null");
}

#[test]
fn threads_search_while_a_map_is_edited_and_freed() {
    let (serial, under_way) = (new_map(40).addr(), Barrier::new(4));
    let map = || std::ptr::without_provenance_mut::<TilewayMap>(serial);
    thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| {
                under_way.wait();
                let end = loop {
                    match route(map(), 39, 0) {
                        Ok(route) => assert!([39.0, 41.0].contains(&route.cost), "{}", route.cost),
                        Err(status) => break status,
                    }
                };
                assert_eq!(end, Status::BadHandle);
            });
        }
        under_way.wait();
        let edits = Vec::from_iter([c"#", c"."].repeat(500).iter().map(|it| tileway_map_set(map(), 20, 0, text(it))));
        assert_eq!((tileway_free(map().cast()), edits), (Status::Ok, vec![Status::Ok; 1000]));
    });
}
