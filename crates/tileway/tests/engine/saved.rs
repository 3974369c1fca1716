//! Saved maps: the same answers, the same bytes, and damage refused.

use proptest::collection::vec;
use proptest::prelude::any;
use proptest::proptest;
use proptest::sample::{Index, select};
use tileway::{
    Axis, Cell, Dice, ErrorKind, Joining, Layout, Map, Moves, Orientation, Query, Rules, Stagger, Terrain, Token,
    TrafficOrder, Unit,
};

use crate::cases::{config, edit, rules, small_world, trip, world};
use crate::prepared::any_world;
use crate::world::under;

/// Never write this file again: it stands for those that users hold.
const VERSION_1: &[u8] = include_bytes!("version_1.tway");
const VERSION_1_TRAFFIC: &[u8] = include_bytes!("version_1_traffic.tway");

/// What that file holds.
fn sample() -> (Map, Vec<(String, Cell)>) {
    let mut map: Map = "..#..\n.9#^.\n.....\n2..##".parse().unwrap();
    let orientation = Orientation::Hexagonal { stagger: Stagger { axis: Axis::X, even: true }, side: 14.5 };
    map.set_layout(Layout { orientation, tile_width: 30.0, tile_height: 26.0 }).unwrap();
    map.set_origin((-3, -1)).unwrap();
    for terrain in [Terrain::ground("沼", 2.25), Terrain::wall("lava"), Terrain::trap("^", 4.0)] {
        map.define(terrain).unwrap();
    }
    map.set((-1, 1), "沼").unwrap();
    map.fence((-3, -1), (-3, 0)).unwrap();
    map.link((1, -1), (-3, 2), 0.5).unwrap();
    map.place(Unit::new("騎士", (-2, -1)).in_team("red")).unwrap();
    map.place(Unit::new("crate", (1, 1))).unwrap();
    (map, vec![("spawn".into(), Cell::new(-3, -1)), ("far".into(), Cell::new(90, -70))])
}

/// Likewise, with one preparation that has a hierarchy and one that has none.
const VERSION_1_PREPARED: &[u8] = include_bytes!("version_1_prepared.tway");

fn prepared_sample() -> (Map, [Rules; 2]) {
    let terrain = |x: i32, y: i32| {
        if (x * x + 3 * y * y + x * y) % 7 == 1 {
            '#'
        } else if x % 5 == y % 4 {
            '3'
        } else {
            '.'
        }
    };
    let text: String = (0..10).flat_map(|y| (0..14).map(move |x| terrain(x, y)).chain(['\n'])).collect();
    let flyer = Rules { costs: vec![("3".into(), Some(1.0))], diagonal_cost: Some(1.5), ..Moves::Eight.into() };
    (text.parse().unwrap(), [Rules::default(), flyer])
}

/// All that the public interface shows of a map.
pub fn contents(map: &Map) -> String {
    let mut terrains: Vec<_> = map.terrains().iter().map(|(_, terrain)| terrain).collect();
    terrains.sort_by_key(|terrain| &terrain.name);
    let (Cell { x, y, .. }, size) = (map.origin(), [map.width(), map.height()]);
    let floors = 0..map.floors() as i32;
    let cells = floors.clone().flat_map(|floor| under(Cell::new(x, y).on(floor), size));
    let marks = cells.map(|cell| {
        (map.height_at(cell), Vec::from_iter(map.penalty_layers().map(|layer| (layer, map.penalty(layer, cell)))))
    });
    let fogs = Vec::from_iter(map.fogs().map(|name| (name, map.fog(name))));
    let links = Vec::from_iter(map.links().map(|link| (link, map.link_kind(link.from, link.to))));
    let rows = Vec::from_iter(
        floors
            .flat_map(|floor| map.rows_on(floor))
            .map(|row| Vec::from_iter(row.iter().map(|&id| &map.terrains()[id].name))),
    );
    let pieces = (Vec::from_iter(map.units()), Vec::from_iter(map.fences()), links);
    format!(
        "{:?}",
        (map.origin(), map.layout(), map.default_moves(), terrains, rows, pieces, Vec::from_iter(marks), fogs)
    )
}

/// Gives changed bytes the length and the checksum that a careful forger would.
fn mended(mut file: Vec<u8>) -> Vec<u8> {
    let length = file.len() as u32;
    file[6..10].copy_from_slice(&length.to_le_bytes());
    let (body, checksum) = file.split_last_chunk_mut().unwrap();
    let shift = |crc: u32, _| if crc & 1 == 1 { crc >> 1 ^ 0xedb8_8320 } else { crc >> 1 };
    *checksum = (!body.iter().fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), shift))).to_le_bytes();
    file
}

fn with_section(tag: &[u8; 4], content: &[u8]) -> Vec<u8> {
    let body = &VERSION_1[..VERSION_1.len() - 4];
    mended([body, tag, &(content.len() as u32).to_le_bytes(), content, &[0; 4]].concat())
}

fn refusal(bytes: &[u8]) -> String {
    Map::from_bytes(bytes).unwrap_err().to_string()
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn a_saved_map_answers_as_the_original(
        world in small_world(),
        rules in rules(),
        trips in vec(trip(), 3),
        (shift, own) in (select(vec![0, -6, 1000]), vec((any::<Index>(), select(vec!["z", "mud", "!"])), 0..9)),
    ) {
        let (mut map, rules, cells) = (world.map(), world.fit(&rules), Vec::from_iter(world.cells()));
        for (at, name) in own {
            map.define(Terrain::ground(name, name.len() as f64 / 2.0)).unwrap();
            map.set(*at.get(&cells), name).unwrap();
        }
        if shift < 0 && !world.geometry.is_hexagonal() {
            map.set_default_moves(Moves::Eight).unwrap();
        }
        map.set_origin((shift, shift)).unwrap();
        let copy = Map::from_bytes(&map.to_bytes()).unwrap();
        assert_eq!(contents(&copy), contents(&map));
        let moved = |cell: &Cell| Cell::new(cell.x + shift, cell.y + shift).on(cell.floor);
        for (query, start) in trips.iter().map(|trip| trip.on(&world)) {
            let (start, goals) = (moved(&start), Vec::from_iter(query.to.cells().iter().map(moved)));
            let query = Query { from: start.into(), to: goals.into(), ..query };
            let answers = |map: &Map| {
                let range = map.range(start, 6.0, &rules).map(|range| range.map(|range| Vec::from_iter(range.cells())));
                (map.plan(&query, &rules), range, map.odds(&Token::new(start), &Dice::steps(4)))
            };
            assert_eq!(answers(&copy), answers(&map));
        }
    }

    #[test]
    fn the_bytes_have_no_history(mut world in world(), edits in vec(edit(), 0..30)) {
        let mut edited = world.map();
        edits.iter().for_each(|edit| world.edit(&mut edited, edit));
        let (mut fresh, terrains) = (world.map(), [Terrain::wall("rock"), Terrain::ground("bog", 3.5)]);
        for (one, other) in terrains.iter().zip(terrains.iter().rev()) {
            edited.define(one.clone()).and(fresh.define(other.clone())).unwrap();
        }
        assert_eq!(edited.to_bytes(), fresh.to_bytes());
        assert_eq!(contents(&Map::from_bytes(&edited.to_bytes()).unwrap()), contents(&fresh));
    }

    #[test]
    fn a_forged_file_is_refused_or_is_a_sound_map(
        world in small_world(),
        forgeries in vec(vec((any::<Index>(), any::<u8>()), 1..4), 50),
    ) {
        let file = world.map().to_bytes_with_places(&sample().1);
        for changes in forgeries {
            let mut forged = file.clone();
            for (at, noise) in changes {
                *at.get_mut(&mut forged) ^= if noise < 128 { 1 << (noise % 8) } else { noise };
            }
            let Ok((map, _)) = Map::from_bytes_with_places(&mended(forged)) else { continue };
            assert_eq!(contents(&Map::from_bytes(&map.to_bytes()).unwrap()), contents(&map));
            map.range(map.origin(), 9.0, &Default::default()).ok();
        }
    }

    #[test]
    fn forged_tables_are_refused_or_bring_no_query_down(
        world in any_world(),
        rules in rules(),
        forgeries in vec((any::<Index>(), 0..8u8, trip(), any::<bool>()), 8),
    ) {
        let (mut map, rules) = (world.map(), world.fit(&rules));
        let tables = map.to_bytes().len() + 8;
        map.prepare(&rules).unwrap();
        let file = map.to_bytes();
        for (at, bit, trip, with_wall) in forgeries {
            let (mut forged, (query, start)) = (file.clone(), trip.on(&world));
            *at.get_mut(&mut forged[tables..]) ^= 1 << bit;
            let Ok(mut read) = Map::from_bytes(&mended(forged)) else { continue };
            assert_eq!(contents(&read), contents(&map));
            read.set((0, 0), if with_wall { "#" } else { "." }).unwrap();
            assert!(read.plan(&Query::new(start, query.to), &rules).is_ok());
        }
    }
}

#[test]
fn version_1_still_opens_and_is_what_is_written() {
    let ((map, places), (read, read_places)) = (sample(), Map::from_bytes_with_places(VERSION_1).unwrap());
    assert_eq!((contents(&read), read_places), (contents(&map), places.clone()));
    assert_eq!(map.to_bytes_with_places(&places), VERSION_1);
    assert_eq!(Map::from_bytes(VERSION_1).unwrap().to_bytes(), VERSION_1);
}

#[test]
fn version_1_still_opens_with_its_preparations() {
    let ((plain, movers), read) = (prepared_sample(), Map::from_bytes(VERSION_1_PREPARED).unwrap());
    assert_eq!(contents(&read), contents(&plain));
    for rules in &movers {
        assert!(read.is_prepared(rules).unwrap());
        for (from, to) in (0..140 * 140).map(|n| ((n % 14, n / 14 % 10), (n / 140 % 14, n / 1960))) {
            let cost = |map: &Map| map.route(from, to, rules).unwrap().route().map(|route| route.cost);
            assert_eq!(cost(&read), cost(&plain));
        }
    }
}

/// A traffic in mid-step, with an order of each kind.
fn traffic_sample() -> Map {
    let mut map: Map = "...#....\n........\n.3.#....\n...#....".parse().unwrap();
    let cells = || vec![Cell::new(1, 0), Cell::new(1, 3)];
    let orders = [(7, 0).into(), TrafficOrder::follow("0"), TrafficOrder::Path(cells()), (7, 0).into(), (4, 2).into()];
    for (number, order) in (0..).zip(orders) {
        let (name, at, size) =
            (number.to_string(), if number < 4 { (0, number) } else { (6, 2) }, 1 + number as u32 / 4);
        map.place(Unit { size, ..Unit::new(&name, at) }).unwrap();
        map.join(&name, &Joining { speed: 1.0 + f64::from(number) / 2.0, stamina: Some(50.0), ..Joining::default() })
            .unwrap();
        assert_eq!(map.go(&name, order).unwrap().name(), "accepted");
    }
    map.tick(0.4).unwrap();
    map
}

#[test]
fn version_1_still_opens_with_its_traffic() {
    let mut map = Map::from_bytes(VERSION_1_TRAFFIC).unwrap();
    assert_eq!((map.traffic_time(), map.walking(), map.member("0").unwrap().position.fraction), (0.4, 5, 0.4));
    let arrivals = map.tick(60.0).unwrap().iter().filter(|it| it.event.name() == "arrived").count();
    assert_eq!((arrivals, map.walking()), (4, 0));
}

#[test]
fn a_forged_traffic_is_refused_or_brings_no_tick_down() {
    let file = traffic_sample().to_bytes();
    let first = file.windows(4).position(|tag| tag == b"TRAF").unwrap() + 8;
    for bit in 8 * first..8 * (file.len() - 4) {
        let mut forged = file.clone();
        forged[bit / 8] ^= 1 << (bit % 8);
        let Ok(mut map) = Map::from_bytes(&mended(forged)) else { continue };
        assert!(map.walking() <= 5 && map.tick(3.0).is_ok());
        assert_eq!(Map::from_bytes(&map.to_bytes()).map(|again| again.units().len()), Ok(5), "bit {bit}");
    }
}

#[test]
fn every_cut_and_every_flipped_bit_is_refused() {
    for (at, bit) in (0..VERSION_1.len()).flat_map(|at| (0..8).map(move |bit| (at, bit))) {
        let mut flipped = VERSION_1.to_vec();
        flipped[at] ^= 1 << bit;
        let cause = if at < 5 { "not a saved map" } else { "damaged" };
        assert!(refusal(&flipped).contains(cause) && refusal(&VERSION_1[..at]).contains(cause), "byte {at}");
    }
}

#[test]
fn what_a_later_release_adds_is_skipped_or_named() {
    assert_eq!(contents(&Map::from_bytes(&with_section(b"hint", b"later")).unwrap()), contents(&sample().0));
    assert!(refusal(&with_section(b"LAWS", b"later")).ends_with("newer Tileway, which can read the section LAWS"));
    assert!(refusal(&with_section(b"LINK", &[1])).ends_with("the section LINK twice"));
    let later = mended([&VERSION_1[..5], &[2], &VERSION_1[6..]].concat());
    assert!(matches!(Map::from_bytes(&later).unwrap_err().kind(), ErrorKind::NewerMap { .. }));
}

#[test]
fn a_forged_size_takes_no_memory() {
    let mut forged = VERSION_1.to_vec();
    forged[18..26].copy_from_slice(&[Map::MAX_SIDE.to_le_bytes(); 2].concat());
    let forged = mended(forged);
    assert!(allocation_counter::measure(|| assert!(refusal(&forged).contains("section CELL"))).bytes_max < 10_000);
}

#[test]
fn all_256_terrains_are_kept() {
    let mut map = Map::new(61, 4).unwrap();
    for n in 0..244 {
        map.define(Terrain::ground(format!("t{n}"), f64::from(n + 1))).unwrap();
        map.set((n % 61, n / 61), &format!("t{n}")).unwrap();
    }
    assert_eq!(contents(&Map::from_bytes(&map.to_bytes()).unwrap()), contents(&map));
}

#[test]
fn units_cannot_hold_more_cells_than_a_file_may_ask_for() {
    let mut map = Map::new(1100, 1024).unwrap();
    let giant = |n: i32| Unit { size: 64, ..Unit::new(n.to_string(), (n / 16 * 64, n % 16 * 64)) };
    (0..256).chain([0]).for_each(|n| map.place(giant(n)).unwrap());
    assert!(map.place(Unit::new("one more", (1099, 0))).unwrap_err().to_string().contains("at most 1048576"));
}
