//! Walkers: what they report, and what holds whatever the game does round them.

use proptest::collection::vec;
use proptest::prelude::{ProptestConfig, Strategy, any, proptest};
use proptest::test_runner::RngSeed;
use tileway::{Cell, Direction, Event, Map, Moves, Order, Reach, Reason, Reply, Rules, Stepping, Unit, Walker};

const ARRIVED: Event = Event::Arrived { partial: false };

/// A map with the unit "a" of the red team at its top left, and its walker.
fn stage(text: &str, rules: Rules) -> (Map, Walker) {
    let mut map: Map = text.parse().unwrap();
    map.place(Unit::new("a", (0, 0)).in_team("red")).unwrap();
    let walker = Walker::new(&map, "a", rules).unwrap();
    (map, walker)
}

fn under_way(text: &str, rules: Rules, to: (i32, i32), seconds: f64) -> (Map, Walker) {
    let (mut map, mut walker) = stage(text, rules);
    walker.set_stamina(Some(10.0)).unwrap();
    assert_eq!(walker.go(&map, to), Ok(Reply::Accepted));
    walker.tick(&mut map, seconds);
    (map, walker)
}

fn finish(map: &mut Map, walker: &mut Walker) -> Vec<Event> {
    walker.tick(map, f64::INFINITY).into_iter().filter(|event| event.name() != "stepped").collect()
}

fn place_of(map: &Map, walker: &Walker) -> (i32, i32) {
    map.unit(walker.unit()).map(|unit| (unit.at.x, unit.at.y)).unwrap()
}

#[test]
fn a_refusal_says_why() {
    let (map, mut walker) = stage(".3#.", Rules::default());
    walker.set_stamina(Some(2.0)).unwrap();
    let replies = [0, 1, 2, 3].map(|x| walker.go(&map, (x, 0)).unwrap().name());
    assert_eq!(replies, ["already_there", "no_stamina", "goal_blocked", "unreachable"]);
    assert_eq!(walker.step(&map, Direction::Up).unwrap().name(), "closed");
    walker.set_stamina(None).unwrap();
    assert_eq!([1, 1].map(|x| walker.go(&map, (x, 0)).unwrap().name()), ["accepted", "busy"]);
    assert!(Walker::new(&map, "a", Rules { size: Some(2), ..Rules::default() }).is_err());
}

#[test]
fn stamina_and_time_add_up_exactly() {
    let (mut map, mut walker) = stage("....", Rules { costs: vec![(".".into(), Some(0.1))], ..Rules::default() });
    walker.set_stamina(Some(0.3)).unwrap();
    assert_eq!(walker.go(&map, (3, 0)), Ok(Reply::Accepted));
    for elapsed in [f64::NAN, -1.0, f64::NEG_INFINITY] {
        assert_eq!((walker.tick(&mut map, elapsed), place_of(&map, &walker)), (vec![], (0, 0)));
    }
    let events: Vec<_> = (0..30).flat_map(|_| walker.tick(&mut map, 0.1)).collect();
    assert_eq!((events.len(), events[3], walker.stamina()), (4, ARRIVED, Some(0.0)));
}

#[test]
fn a_diagonal_takes_longer_and_a_link_is_one_step() {
    let (_, walker) = under_way("..\n..", Moves::Eight.into(), (1, 1), 1.0);
    assert!((walker.position().fraction - 0.5f64.sqrt()).abs() < 1e-12);

    let (mut map, mut walker) = stage(".#.#.", Rules::default());
    [2, 4].into_iter().for_each(|x| map.link((0, 0), (x, 0), 7.0).unwrap());
    assert!(walker.step(&map, Direction::Link).is_err());
    assert_eq!(walker.step_to(&map, (4, 0)), Ok(Reply::Accepted));
    assert_eq!((walker.tick(&mut map, 1.0).last(), walker.facing()), (Some(&ARRIVED), Direction::Down));
}

#[test]
fn it_turns_back_without_a_jump_from_a_wall_on_the_cell_that_it_is_entering() {
    let (mut map, mut walker) = under_way("...\n...", Rules::default(), (2, 0), 0.75);
    map.set((1, 0), "#").unwrap();
    assert_eq!(walker.tick(&mut map, 0.25), []);
    assert_eq!((walker.position().x, walker.facing(), walker.stamina()), (0.5, Direction::Left, Some(10.0)));
    assert_eq!((finish(&mut map, &mut walker), walker.stamina()), (vec![Event::Replanned, ARRIVED], Some(6.0)));
}

#[test]
fn a_new_trap_is_avoided_unless_the_step_into_it_has_begun() {
    let sprung = vec![Event::EnteredTrap(Cell::new(1, 0)), Event::Blocked(Reason::Trapped)];
    for (x, expected) in [(1, sprung), (2, vec![Event::Replanned, ARRIVED])] {
        let (mut map, mut walker) = under_way("....\n....", Rules::default(), (3, 0), 0.5);
        map.set((x, 0), "^").unwrap();
        assert_eq!(finish(&mut map, &mut walker), expected);
    }
}

#[test]
fn an_enemy_that_comes_beside_it_ends_the_move() {
    let (mut map, mut walker) = under_way("...\n...", Rules { zone_of_control: true, ..Rules::default() }, (2, 0), 0.5);
    map.place(Unit::new("orc", (1, 1))).unwrap();
    assert_eq!(finish(&mut map, &mut walker), [Event::Blocked(Reason::InZone)]);
}

#[test]
fn an_ally_is_crossed_whole_or_not_at_all() {
    let (mut map, mut walker) = stage("....", Rules { pass_allies: true, ..Rules::default() });
    map.place(Unit::new("b", (2, 0)).in_team("red")).unwrap();
    walker.set_stamina(Some(2.0)).unwrap();
    assert_eq!(walker.go(&map, (3, 0)), Ok(Reply::Accepted));
    assert_eq!(walker.route().unwrap().affordable(), Some(1));
    assert_eq!((finish(&mut map, &mut walker), place_of(&map, &walker)), (vec![Event::OutOfStamina], (1, 0)));

    walker.set_stamina(Some(2.0)).unwrap();
    assert_eq!(walker.go(&map, (3, 0)), Ok(Reply::Accepted));
    walker.tick(&mut map, 1.5);
    assert!(map.place(Unit::new("orc", (3, 0))).is_err());
    map.set((3, 0), "#").unwrap();
    assert_eq!(finish(&mut map, &mut walker), [Event::Blocked(Reason::GoalBlocked)]);
    assert_eq!((place_of(&map, &walker), walker.stamina()), ((1, 0), Some(2.0)));
}

#[test]
fn a_redirect_or_a_stop_finishes_the_step_under_way() {
    let (mut map, mut walker) = under_way("....\n....", Rules::default(), (3, 0), 0.5);
    assert_eq!(walker.go(&map, Order { redirect: true, ..Order::new((1, 1)) }), Ok(Reply::Accepted));
    assert_eq!(walker.position().x, 0.5);
    walker.tick(&mut map, 0.75);
    assert_eq!((walker.position().x, walker.position().y), (1.0, 0.25));
    walker.tick(&mut map, 0.25);
    walker.stop();
    assert_eq!((finish(&mut map, &mut walker), place_of(&map, &walker)), (vec![Event::Stopped], (1, 1)));
}

#[test]
fn it_keeps_up_with_a_game_that_moves_or_removes_its_unit_or_shrinks_the_map() {
    let after = |edit: fn(&mut Map)| {
        let (mut map, mut walker) = under_way("....\n....", Rules::default(), (3, 0), 0.5);
        edit(&mut map);
        finish(&mut map, &mut walker)
    };
    assert_eq!(after(|map| map.move_unit("a", (0, 1)).unwrap()), [Event::Replanned, ARRIVED]);
    assert_eq!(after(|map| drop(map.remove("a"))), [Event::Blocked(Reason::Removed)]);
    assert_eq!(after(|map| map.resize(2, 2).unwrap()), [Event::Blocked(Reason::GoalBlocked)]);
}

#[test]
fn it_goes_as_near_as_it_can_or_within_reach() {
    let (mut map, mut walker) = stage("....#", Rules::default());
    assert_eq!(walker.go(&map, Order { within: Some(Reach::new(3)), ..Order::new((4, 0)) }), Ok(Reply::Accepted));
    assert_eq!((finish(&mut map, &mut walker), place_of(&map, &walker)), (vec![ARRIVED], (1, 0)));
    assert_eq!(walker.go(&map, Order { nearest: true, ..Order::new((4, 0)) }), Ok(Reply::Accepted));
    assert_eq!(finish(&mut map, &mut walker), [Event::Arrived { partial: true }]);
}

/// The last events of two walkers that set out towards each other's side.
fn head_on(text: &str, starts: [(i32, i32); 2], goals: [(i32, i32); 2]) -> [Option<Event>; 2] {
    let mut map: Map = text.parse().unwrap();
    let mut walkers = [0, 1].map(|side| {
        let mut alone: Map = text.parse().unwrap();
        let unit = Unit::new(side.to_string(), starts[side]);
        alone.place(unit.clone()).and(map.place(unit)).unwrap();
        let mut walker = Walker::new(&alone, side.to_string(), Rules::default()).unwrap();
        assert_eq!(walker.go(&alone, goals[side]), Ok(Reply::Accepted));
        walker
    });
    let mut last = [None; 2];
    for side in (0..2000).map(|tick| tick % 2) {
        last[side] = walkers[side].tick(&mut map, 0.5).pop().or(last[side]);
    }
    last
}

#[test]
fn walkers_that_meet_in_a_corridor_both_stop() {
    let endings = head_on(".......", [(1, 0), (5, 0)], [(6, 0), (0, 0)]);
    assert_eq!(endings, [Some(Event::Blocked(Reason::Unreachable)); 2]);
}

#[test]
fn a_walker_that_is_turned_away_for_ever_gives_up() {
    let (mut map, mut walker) = stage("...\n.#.\n...", Rules::default());
    map.place(Unit::new("tease", (2, 0))).unwrap();
    assert_eq!(walker.go(&map, (2, 2)), Ok(Reply::Accepted));
    let ending = (0..100).find_map(|_| {
        let corner = walker.route()?.cells.into_iter().find(|cell| cell.x + cell.y == 2)?;
        map.move_unit("tease", corner).unwrap();
        walker.tick(&mut map, 1.0).pop().filter(|_| !walker.is_walking())
    });
    assert_eq!(ending, Some(Event::Blocked(Reason::Deadlock)));
}

#[test]
fn it_minds_a_unit_only_when_that_is_near_and_the_ground_anywhere() {
    let start = || {
        let (mut map, mut walker) = stage(&".".repeat(100), Rules::default());
        assert_eq!(walker.go(&map, (99, 0)), Ok(Reply::Accepted));
        map.place(Unit::new("b", (89, 0))).unwrap();
        (map, walker)
    };
    let (mut map, mut walker) = start();
    assert_eq!(walker.tick(&mut map, 2.0).len(), 2);
    drop(map.remove("b"));
    assert_eq!(finish(&mut map, &mut walker), [ARRIVED]);

    let (mut map, mut walker) = start();
    assert_eq!(finish(&mut map, &mut walker), [Event::Blocked(Reason::Unreachable)]);
    assert_eq!(place_of(&map, &walker), (85, 0));

    let (mut map, mut walker) = start();
    map.set((50, 0), "3").unwrap();
    assert_eq!((walker.tick(&mut map, 0.0), walker.route().unwrap().cost), (vec![], 101.0));
    map.set((95, 0), "#").unwrap();
    assert_eq!(walker.tick(&mut map, 0.0), [Event::Blocked(Reason::Unreachable)]);
}

#[test]
fn a_far_unit_in_a_door_does_not_spoil_a_detour() {
    let (mut map, mut walker) = under_way("............\n..........#.", Rules::default(), (11, 0), 0.5);
    walker.set_stamina(None).unwrap();
    map.place(Unit::new("far", (10, 0))).and(map.place(Unit::new("near", (3, 0)))).unwrap();
    assert_eq!(walker.tick(&mut map, 1.0).last(), Some(&Event::Replanned));
    drop(map.remove("far"));
    assert_eq!(finish(&mut map, &mut walker), [ARRIVED]);
}

#[test]
fn a_stop_on_a_step_rests_on_that_cell() {
    for seconds in [1.0, 1.25, 1.75] {
        let (mut map, mut walker) = under_way("..\n#.", Rules::default(), (1, 1), seconds);
        let before = walker.position();
        walker.stop();
        let mut events = walker.tick(&mut map, 0.0);
        assert_eq!((walker.position().x, walker.position().y), (before.x, before.y));
        events.extend(walker.tick(&mut map, 1.0));
        assert_eq!((events, place_of(&map, &walker)), (vec![Event::Stopped], (1, 0)));
        assert_eq!((walker.stamina(), walker.facing()), (Some(9.0), Direction::Right));
    }
}

#[test]
fn a_held_direction_goes_equally_far_at_any_frame_rate() {
    for rate in [15, 30, 60, 144] {
        let (mut map, mut walker) = stage(&".".repeat(80), Rules::default());
        walker.set_speed(7.0).unwrap();
        for _ in 0..10 * rate {
            walker.steer(Direction::Right).unwrap();
            walker.tick(&mut map, 1.0 / f64::from(rate));
        }
        assert!((walker.position().x - 70.0).abs() < 1e-6, "{rate}");
        walker.stop();
        assert_eq!((finish(&mut map, &mut walker), place_of(&map, &walker)), (vec![Event::Stopped], (70, 0)));
    }
}

#[test]
fn a_held_direction_waits_at_a_wall() {
    let (mut map, mut walker) = stage(".#.", Rules::default());
    assert!(walker.steer(Direction::Link).is_err() && !walker.is_walking());
    walker.steer(Direction::Right).unwrap();
    assert_eq!((finish(&mut map, &mut walker), walker.facing()), (vec![], Direction::Right));
    map.set((1, 0), ".").unwrap();
    assert_eq!((finish(&mut map, &mut walker), place_of(&map, &walker)), (vec![], (2, 0)));
}

#[test]
fn it_walks_out_of_a_building_whatever_the_order() {
    let orders: [fn(&Map, &mut Walker); 3] = [
        |map, walker| assert_eq!(walker.go(map, (3, 0)), Ok(Reply::Accepted)),
        |map, walker| assert_eq!(walker.go_along(map, &[1, 2, 3].map(|x| Cell::new(x, 0))), Ok(Reply::Accepted)),
        |_, walker| walker.steer(Direction::Right).unwrap(),
    ];
    for order in orders {
        let (mut map, mut walker) = stage("....", Rules::default());
        map.set((0, 0), "#").and(map.set((1, 0), "#")).unwrap();
        assert_eq!(walker.open_steps(&map).unwrap().len(), 1);
        order(&map, &mut walker);
        walker.tick(&mut map, 3.0);
        assert_eq!(walker.position().x, 3.0);
    }
    let (mut map, mut walker) = stage("..", Rules::default());
    map.set((0, 0), "#").and(map.set((1, 0), "#")).unwrap();
    assert_eq!(walker.go(&map, (1, 0)), Ok(Reply::Refused(Reason::StartBlocked)));
}

#[test]
fn it_says_when_a_step_begins_and_mud_slows_it() {
    let (mut map, mut walker) = stage(".3.", Rules::default());
    walker.set_reports_stepping(true);
    walker.set_slowed(true);
    assert_eq!(walker.go(&map, (2, 0)), Ok(Reply::Accepted));
    let step = Stepping { from: Cell::new(0, 0), to: Cell::new(1, 0), direction: Direction::Right, seconds: 3.0 };
    assert_eq!((walker.tick(&mut map, 1.5), walker.position().x), (vec![Event::Stepping(step)], 0.5));
    assert!(walker.set_facing(Direction::Link).is_err());
    walker.set_facing(Direction::Up).unwrap();
    assert_eq!((walker.tick(&mut map, 0.5), walker.facing()), (vec![], Direction::Up));
    let names = Vec::from_iter(walker.tick(&mut map, 2.0).into_iter().map(Event::name));
    assert_eq!((names, walker.facing()), (vec!["stepped", "stepping", "stepped", "arrived"], Direction::Right));
}

#[test]
fn a_supplied_path_is_walked_as_it_is() {
    let (mut map, mut walker) = stage("...\n...", Rules::default());
    let path = [(0, 0), (0, 1), (1, 1), (1, 0), (2, 0)].map(Cell::from);
    assert!(walker.go_along(&map, &[Cell::new(9, 9)]).is_err());
    let replies = [&path[..1], &path[2..], &path, &path].map(|path| walker.go_along(&map, path).unwrap().name());
    assert_eq!(replies, ["already_there", "closed", "accepted", "busy"]);
    assert_eq!(walker.route().unwrap().cells, path);
    walker.tick(&mut map, 2.0);
    map.set((1, 0), "#").unwrap();
    assert_eq!(finish(&mut map, &mut walker), [Event::Blocked(Reason::Closed)]);
}

#[test]
fn a_smooth_walk_keeps_to_the_straight_line_at_its_speed() {
    for moves in [Moves::Four, Moves::Eight] {
        let (mut map, mut walker) = stage(&".........\n".repeat(7), moves.into());
        assert_eq!(walker.go(&map, Order { smooth: true, ..Order::new((8, 6)) }), Ok(Reply::Accepted));
        for tick in 1..=40 {
            walker.tick(&mut map, 0.25);
            let (at, gone) = (walker.position(), f64::from(tick) / 4.0);
            assert!((at.x - 0.8 * gone).abs() + (at.y - 0.6 * gone).abs() < 1e-6, "{at:?}");
        }
        assert!(!walker.is_walking());
    }
}

#[test]
fn damaged_bytes_are_refused() {
    let (mut map, walker) = under_way("....", Rules::default(), (3, 0), 0.5);
    let bytes = walker.to_bytes();
    let flipped = |place: usize| [&bytes[..place], &[!bytes[place]], &bytes[place + 1..]].concat();
    for bad in (0..bytes.len()).flat_map(|place| [flipped(place), bytes[..place].to_vec()]).chain([map.to_bytes()]) {
        assert!(Walker::from_bytes(&map, &bad).unwrap_err().to_string().starts_with("the saved walker cannot be read"));
    }
    drop(map.remove("a"));
    assert!(Walker::from_bytes(&map, &bytes).is_err());
}

const SIDE: i32 = 7;
const TERRAINS: [&str; 10] = ["#", "^", "3", ".", ".", ".", ".", ".", ".", "."];

fn cell() -> impl Strategy<Value = Cell> {
    (0..SIDE, 0..SIDE).prop_map(Cell::from)
}

/// A map, and walkers in two teams, of which the first is large.
fn world() -> impl Strategy<Value = (Map, Vec<Walker>)> {
    let units = vec((cell(), any::<[bool; 4]>()), 2..8);
    (vec(0..TERRAINS.len(), (SIDE * SIDE) as usize), units).prop_map(|(ground, units)| {
        let mut map = Map::new(SIDE as u32, SIDE as u32).unwrap();
        (0..).zip(ground).for_each(|(at, kind)| map.set((at % SIDE, at / SIDE), TERRAINS[kind]).unwrap());
        let mut walkers = Vec::new();
        for (number, (at, [eight, pass_allies, zone_of_control, tires])) in units.into_iter().enumerate() {
            let unit = Unit::new(number.to_string(), at).in_team(if number % 3 == 2 { "blue" } else { "red" });
            if map.place(Unit { size: if number == 0 { 2 } else { 1 }, ..unit }).is_ok() {
                let rules =
                    Rules { moves: eight.then_some(Moves::Eight), pass_allies, zone_of_control, ..Rules::default() };
                let mut walker = Walker::new(&map, number.to_string(), rules).unwrap();
                walker.set_stamina(tires.then_some(12.0)).unwrap();
                walker.set_slowed(number % 4 == 1);
                walker.set_reports_stepping(number % 2 == 1);
                walkers.push(walker);
            }
        }
        (map, walkers)
    })
}

fn footprint(at: Cell, size: u32) -> impl Iterator<Item = Cell> {
    (0..size as i32).flat_map(move |y| (0..size as i32).map(move |x| Cell::new(at.x + x, at.y + y)))
}

/// Ticks a walker, and holds what it did against the map.
fn checked_tick(map: &mut Map, walker: &mut Walker, elapsed: f64) {
    let (before, was) = (map.clone(), walker.clone());
    let events = walker.tick(map, elapsed);
    if was.is_walking() && before.unit(was.unit()).is_some() {
        let mut copy = before.clone();
        let mut loaded = Walker::from_bytes(&copy, &was.to_bytes()).unwrap();
        assert_eq!(loaded.tick(&mut copy, elapsed), events, "a loaded walker goes on as the original does");
        let state = |it: &Walker| (it.position(), it.facing(), it.stamina(), it.route(), it.to_bytes());
        assert_eq!(state(&loaded), state(walker));
    }
    let endings =
        events.iter().filter(|event| !["stepping", "stepped", "entered_trap", "replanned"].contains(&event.name()));
    assert_eq!(endings.count(), usize::from(was.is_walking() && !walker.is_walking()), "{events:?}");
    assert!(!events.contains(&Event::Blocked(Reason::BadRules)));
    let (Some(old), Some(unit)) = (before.unit(walker.unit()), map.unit(walker.unit())) else { return };
    let is_open = |cell: Cell| before.terrain(cell).is_some_and(|terrain| terrain.name != "#");
    let is_walled_in = !footprint(old.at, old.size).all(is_open);
    let is_ground = |cell: Cell| is_walled_in || is_open(cell);
    let other_at = |cell: Cell| before.unit_at(cell).filter(|other| other.name != unit.name);
    if unit.at != old.at {
        assert!(footprint(unit.at, unit.size).all(|cell| is_ground(cell) && other_at(cell).is_none()));
    }
    // Steps up to the unit's old place were begun, and judged, on an earlier map.
    let in_motion = was.position().from != was.position().to;
    let steps = events.iter().filter_map(|event| if let Event::Stepped(step) = event { Some(step) } else { None });
    let steps: Vec<_> = steps.collect();
    let earlier = steps.iter().position(|step| in_motion && step.cell == old.at).map_or(0, |last| last + 1);
    for cell in steps[earlier..].iter().flat_map(|step| footprint(step.cell, unit.size)) {
        assert!(is_ground(cell) && other_at(cell).is_none_or(|other| other.team == unit.team), "{events:?}");
    }
    if let (Some(had), Some(has), false) = (was.stamina(), walker.stamina(), in_motion) {
        let spent: f64 = steps.iter().map(|step| step.cost).sum();
        assert!(has >= 0.0 && spent <= had - has + 1e-9);
        assert!(walker.is_walking() || (had - has - spent).abs() < 1e-9);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_the_game_does_walkers_keep_the_rules_and_come_to_rest(
        (mut map, mut walkers) in world(),
        turns in vec((0..26usize, 0..8usize, cell(), cell(), 0.0..1.5), 60),
    ) {
        let mut held = Vec::new();
        for (action, who, cell, other, elapsed) in turns {
            let (count, beside) = (walkers.len(), Cell::new(cell.x + 1, cell.y));
            let Some(walker) = walkers.get_mut(who % count.max(1)) else { break };
            let order = Order { redirect: true, nearest: action == 0, fewest_bends: action == 1, smooth: action > 5, ..Order::new(cell) };
            // Many of these are refused, as a game's would be.
            let _ = match action {
                0..=8 => walker.go(&map, order).map(drop),
                9 => walker.go(&map, Order { within: Some(Reach { in_sight: true, ..Reach::new(2) }), ..order }).map(drop),
                10 => walker.step(&map, Direction::ALL[(cell.x + other.x) as usize % 9]).map(drop),
                11..=14 => map.set(cell, TERRAINS[action - 11]),
                15 | 16 => map.set(walker.position().to, TERRAINS[action - 15]),
                17 => map.fence(cell, beside),
                18 => map.link(cell, other, 2.0),
                19 => map.move_unit(walker.unit(), cell),
                20 if cell.x == 0 => map.resize(other.x as u32 + 3, other.y as u32 + 3),
                21 => walker.set_stamina(Some(cell.x.into())),
                22 => {
                    walker.stop();
                    Ok(())
                }
                23 => walker.steer(Direction::ALL[cell.x as usize]).map(|()| held.push(who % count)),
                24 => map.set(walker.position().from, "#"),
                _ => map.set(walker.position().from, "."),
            };
            walkers.iter_mut().for_each(|walker| checked_tick(&mut map, walker, elapsed));
        }
        // A held direction never ends by itself.
        held.iter().for_each(|&who: &usize| walkers[who].stop());
        for _ in 0..2000 {
            walkers.retain(Walker::is_walking);
            walkers.iter_mut().for_each(|walker| checked_tick(&mut map, walker, 0.7));
        }
        assert!(walkers.is_empty());
    }

    #[test]
    fn one_long_tick_does_what_many_short_ones_do((mut map, walkers) in world(), goal in cell(), frames in 1..400u32) {
        for mut slow in walkers {
            let _ = slow.go(&map, goal).unwrap();
            let (mut fast, mut copy, route) = (slow.clone(), map.clone(), slow.route());
            let events: Vec<_> = (0..frames).flat_map(|_| slow.tick(&mut map, 1.0 / 30.0)).collect();
            assert_eq!(events, fast.tick(&mut copy, f64::from(frames) / 30.0));
            assert_eq!((slow.stamina(), slow.facing(), slow.route()), (fast.stamina(), fast.facing(), fast.route()));
            assert!((slow.position().fraction - fast.position().fraction).abs() < 1e-6);
            assert!(map.units().eq(copy.units()));
            if let Some(route) = route.filter(|_| !slow.is_walking()) {
                assert_eq!(slow.position().to, route.cells[route.affordable().unwrap_or(route.directions.len())]);
            }
        }
    }
}
