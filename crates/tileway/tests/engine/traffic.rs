//! The promises of the traffic, under random orders, edits, speeds, sizes and layouts.

use proptest::collection::vec;
use proptest::prelude::{Strategy, any, prop_oneof, proptest};
use proptest::sample::select;
use tileway::{
    Cell, Direction, Event, Goal, Joining, Map, Moves, Reach, Reply, Rules, TrafficEvent, TrafficOrder, Unit,
};

use crate::cases::{Edit, Pick, config, edit, pick, reach, rules, small_world, world};
use crate::geometry::Geometry;
use crate::referee::Referee;
use crate::reference::{Mover, assert_close};
use crate::world::World;

const NAMES: u8 = 20;

#[derive(Clone, Debug)]
enum Act {
    Join(Pick, Joining),
    Go(u8, Vec<Pick>, Option<Reach>, bool),
    Gather(Pick),
    Stop,
    Leave,
    Stamina(u8),
    Edit(Edit),
}

fn joining() -> impl Strategy<Value = Joining> {
    let rules = prop_oneof![select(vec![Rules::default(), Moves::Eight.into()]), rules()];
    (rules, select(vec![1.0, 1.0, 1.0, 0.75, 2.5, 4.0]), 0..8, 0..8).prop_map(|(rules, speed, slowed, yields)| {
        let slowed = slowed == 0 && rules.costs.is_empty();
        let rules =
            Rules { size: None, rows: None, pass_allies: false, zone_of_control: false, ignore_all: false, ..rules };
        Joining { rules, speed, slowed, yields: yields > 0, stamina: None }
    })
}

fn join() -> impl Strategy<Value = Act> {
    (pick(), joining()).prop_map(|(at, joining)| Act::Join(at, joining))
}

fn act() -> impl Strategy<Value = Act> {
    let order = (0..10u8, vec(pick(), 1..4), proptest::option::weighted(0.2, reach()), any::<bool>());
    prop_oneof![
        3 => join(),
        12 => order.prop_map(|(kind, cells, within, nearest)| Act::Go(kind, cells, within, nearest)),
        1 => pick().prop_map(Act::Gather),
        1 => select(vec![Act::Stop, Act::Stop, Act::Leave, Act::Stamina(3), Act::Stamina(200)]),
        4 => edit().prop_map(Act::Edit),
    ]
}

/// Who does what, and for how many eighths of a second it then runs.
fn script() -> impl Strategy<Value = Vec<(u8, Act, u8)>> {
    let (opening, rest) =
        (vec((0..NAMES, join(), 0..1u8), 0..24), vec((0..NAMES, act(), select(vec![0, 0, 1, 3, 8, 20])), 1..50));
    (opening, rest).prop_map(|(opening, rest)| [opening, rest].concat())
}

#[derive(Clone)]
struct Game {
    world: World,
    map: Map,
    referee: Referee,
}

impl Game {
    fn new(world: World) -> Self {
        Self { map: world.map(), world, referee: Referee::default() }
    }

    /// Many of these are refused, as a game's would be. A refusal must change nothing.
    fn act(&mut self, who: u8, act: &Act) {
        let (name, Self { world, map, referee }) = (who.to_string(), self);
        let (before, units) = (map.hash(), world.units.clone());
        let done = match act {
            Act::Join(at, joining) => {
                if map.unit(&name).is_none() {
                    world.edit(map, &Edit::Place(who, *at, None, true, [1, 1]));
                }
                let joining = Joining { rules: world.fit(&joining.rules), ..joining.clone() };
                assert_eq!(map.join(&name, &joining).is_ok(), map.unit(&name).is_some());
                referee.settings.insert(name, joining);
                return;
            }
            Act::Go(kind, picks, within, nearest) => {
                let (cells, within, nearest) =
                    (Vec::from_iter(picks.iter().map(|pick| pick.on(world))), *within, *nearest);
                let unit = ((cells[0].x + cells[0].y) % i32::from(NAMES)).to_string();
                let order = match kind {
                    0 => TrafficOrder::To { goal: Goal::Unit(unit), within, nearest },
                    1 => TrafficOrder::Follow { unit, within: within.unwrap_or(Reach::new(1)), nearest },
                    2 => TrafficOrder::Path(cells),
                    3 if nearest => TrafficOrder::Patrol(cells),
                    3 => TrafficOrder::Steer(Direction::ALL[cells[0].x as usize % 8]),
                    4 => TrafficOrder::To { goal: cells.into(), within, nearest },
                    _ => TrafficOrder::To { goal: cells[0].into(), within, nearest },
                };
                map.go(&name, order) == Ok(Reply::Accepted)
            }
            Act::Gather(at) => {
                let names = Vec::from_iter(map.members().map(|member| member.unit.to_owned()));
                map.go_all(&Vec::from_iter(names.iter().map(String::as_str)), at.on(world)).is_ok()
            }
            Act::Stop => map.stop(&name).is_ok(),
            Act::Leave => map.leave(&name).is_ok(),
            Act::Stamina(left) => map.set_stamina(&name, Some(f64::from(*left))).is_ok(),
            Act::Edit(edit) => {
                world.edit(map, edit);
                // It is noticed at once, so that a unit which is put back does not pass for one that never moved.
                assert_eq!(map.tick(0.0), Ok(&[][..]));
                let is_moved = |unit: &&Unit| {
                    world
                        .units
                        .get(&unit.name)
                        .is_none_or(|new| Unit { team: unit.team.clone(), ..new.clone() } != **unit)
                };
                units.values().filter(is_moved).for_each(|unit| referee.cancel_step(&unit.name));
                if let Edit::Resize(..) | Edit::Floors(_) = edit {
                    map.members()
                        .filter(|it| it.position.from == it.position.to)
                        .for_each(|it| referee.cancel_step(it.unit));
                }
                true
            }
        };
        assert!(done || map.hash() == before);
    }

    fn run(&mut self, seconds: f64, ticks: u32) -> Vec<TrafficEvent> {
        let events =
            Vec::from_iter((0..ticks).flat_map(|_| self.map.tick(seconds / f64::from(ticks)).unwrap().to_vec()));
        self.referee.follow(&mut self.world, &events);
        assert!(self.map.units().eq(self.world.units.values()));
        events
    }
}

proptest! {
    #![proptest_config(config(250))]

    #[test]
    fn members_never_collide_and_come_to_rest(world in prop_oneof![4 => small_world(), 1 => world()], script in script()) {
        let mut game = Game::new(world);
        for (who, act, eighths) in &script {
            game.act(*who, act);
            game.run(f64::from(*eighths) / 8.0, 1);
        }
        for (who, act, _) in &script {
            // These may go on for ever, and a slowed step by a link may take hours.
            if matches!(act, Act::Go(0 | 1 | 3, ..)) {
                game.act(*who, &Act::Stop);
            }
        }
        if game.referee.settings.values().all(|joining| !joining.slowed) {
            game.run(2000.0, 1);
            assert_eq!(game.run(200.0, 1), []);
        }
    }

    #[test]
    fn a_crowd_gets_there_in_every_layout_and_by_stairs(
        orientation in select(Geometry::all()),
        members in vec((pick(), pick(), any::<bool>(), select(vec![1.0, 1.5, 4.0])), 1..20),
    ) {
        let mut world = World::with_floors(vec![vec![vec!['.'; 8]; 8]; 2], Geometry(orientation));
        let stairs = [Cell::new(3, 3), Cell::new(4, 4).on(1)];
        world.links.extend([(stairs[0], stairs[1]), (stairs[1], stairs[0])].map(|ends| (ends, (1.0, false))));
        let (mut game, mut accepted) = (Game::new(world), 0);
        for (who, &(from, to, eight, speed)) in (0..).zip(&members) {
            let rules = Rules { moves: eight.then_some(Moves::Eight), ..Rules::default() };
            game.act(who, &Act::Join(from, Joining { rules, speed, ..Joining::default() }));
            accepted += usize::from(game.map.go(&who.to_string(), to.on(&game.world)) == Ok(Reply::Accepted));
        }
        let arrivals = game.run(300.0, 1).iter().filter(|it| it.event.name() == "arrived").count();
        assert_eq!((arrivals, game.map.walking()), (accepted, 0));
    }

    #[test]
    fn when_none_is_walking_nothing_moves(world in small_world(), script in script()) {
        let mut game = Game::new(world);
        for (who, act, eighths) in &script {
            game.act(*who, act);
            for _ in 0..*eighths {
                let was_at_rest = game.map.walking() == 0;
                let events = game.run(0.5, 1);
                assert!(!was_at_rest || events.is_empty(), "{events:?}");
            }
        }
    }

    #[test]
    fn neither_the_frame_rate_nor_saving_changes_anything(
        world in prop_oneof![4 => small_world(), 1 => world()],
        script in script(),
        ticks in 1..20u32,
    ) {
        let (mut game, mut other) = (Game::new(world.clone()), Game::new(world));
        for (turn, (who, act, eighths)) in script.iter().enumerate() {
            let seconds = f64::from(*eighths) / 8.0;
            game.act(*who, act);
            other.act(*who, act);
            match turn % 4 {
                0 => other.map = Map::from_bytes(&other.map.to_bytes()).unwrap(),
                1 => other.map = other.map.clone(),
                2 => {
                    let (snapshot, hash) = (other.map.snapshot().unwrap(), other.map.hash());
                    other.map.tick(2.3).unwrap();
                    other.map.restore(&snapshot).unwrap();
                    assert_eq!(other.map.hash(), hash);
                }
                _ => {}
            }
            assert!(game.map.members().eq(other.map.members()));
            assert_eq!(game.run(seconds, 1), other.run(seconds, ticks));
        }
        assert_eq!(game.run(60.0, 1), other.run(60.0, ticks));
    }

    #[test]
    fn a_member_alone_takes_a_cheapest_route_with_no_pause(mut world in world(), joining in joining(), from in pick(), to in pick()) {
        world.units.clear();
        let (mut game, goal) = (Game::new(world.clone()), to.on(&world));
        game.act(0, &Act::Join(from, Joining { slowed: false, ..joining }));
        let (rules, start) = (game.referee.settings["0"].rules.clone(), from.on(&world));
        let mover = Mover { world: &world, rules: &rules, start };
        if mover.cost(start).is_some() {
            let least = mover.flood(None, false).get(&goal).map(|score| score.0);
            assert_eq!(game.map.go("0", goal).unwrap() == Reply::Accepted, least.is_some());
            let (events, mut sums) = (game.run(3600.0, 1), (0.0, 0.0));
            for event in &events {
                match event.event {
                    Event::Stepped(step) => sums.0 += step.cost + mover.penalty(step.cell),
                    Event::Stepping(step) => sums.1 += step.seconds,
                    _ => {}
                }
            }
            assert_eq!(events.last().map(|last| last.event), least.map(|_| Event::Arrived { partial: false }));
            assert!((sums.0 - least.unwrap_or(0.0)).abs() <= 1e-4 * sums.0, "{} for {least:?}", sums.0);
            assert_close(sums.1, events.last().map_or(0.0, |last| last.time));
        }
    }
}
