//! Dice boards, against a reference that tries every walk.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tileway::DiceRule::{NoReverse, NoRevisit};
use tileway::{Cell, Dice, DiceRule, Direction, ErrorKind, Map, Pause, Token};

fn map(text: &str) -> Map {
    text.parse().unwrap()
}

fn token(at: (i32, i32), rule: DiceRule) -> Token {
    Token { rule, ..Token::new(at) }
}

fn beside(cell: Cell) -> [Cell; 4] {
    [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|(dx, dy)| Cell::new(cell.x + dx, cell.y + dy))
}

/// Every walk that carries `trail` on to `steps` or a dead end, with its chance.
fn walks(map: &Map, token: &Token, trail: Vec<Cell>, steps: usize) -> Vec<(Vec<Cell>, f64)> {
    let (here, past) = (trail[trail.len() - 1], [token.came_from.as_slice(), &trail].concat());
    let mut ways = beside(here).to_vec();
    ways.retain(|&to| map.terrain(to).is_some_and(|terrain| terrain.cost.is_some()));
    ways.retain(|&to| !map.fences().any(|fence| fence == (here, to)));
    match token.rule {
        NoRevisit => ways.retain(|to| !past.contains(to)),
        NoReverse if ways.len() > 1 => ways.retain(|to| past.iter().nth_back(1) != Some(to)),
        NoReverse => {}
    }
    if trail.len() > steps || ways.is_empty() {
        return vec![(trail, 1.0)];
    }
    let onward = ways.iter().flat_map(|&to| walks(map, token, [&trail[..], &[to]].concat(), steps));
    onward.map(|(cells, chance)| (cells, chance / ways.len() as f64)).collect()
}

prop_compose! {
    fn boards()(
        text in "([...9^#]{4}\n){4}",
        fences in prop::collection::vec((0..4, 0..4, 0..4usize), 0..10),
        at in (0..4, 0..4),
        heading in 0..6usize,
        rule in prop::sample::select(&[NoReverse, NoRevisit][..]),
    ) -> (Map, Token) {
        let mut map = map(&text);
        map.set(at, ".").unwrap();
        for (x, y, side) in fences {
            let to = beside(Cell::new(x, y))[side];
            if map.terrain(to).is_some() {
                map.fence((x, y), to).unwrap();
            }
        }
        let came_from = beside(at.into()).get(heading).copied().filter(|&cell| map.terrain(cell).is_some());
        (map, Token { came_from, ..token(at, rule) })
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn odds_are_those_of_every_walk((map, token) in boards(), faces in 1..4usize, bonus in -2..2isize) {
        let mut right = BTreeMap::new();
        for total in (1..=faces).flat_map(|first| (1..=faces).map(move |second| first + second)) {
            for (cells, chance) in walks(&map, &token, vec![token.at], total.saturating_add_signed(bonus)) {
                let end = cells[cells.len() - 1];
                *right.entry((end.y, end.x)).or_insert(0.0) += chance / (faces * faces) as f64;
            }
        }
        let odds = map.odds(&token, &format!("2d{faces}{bonus:+}").parse()?)?.unwrap();
        prop_assert_eq!(odds.len(), right.len());
        for (landing, ((y, x), p)) in odds.iter().zip(right) {
            prop_assert!(landing.cell == Cell::new(x, y) && (landing.p - p).abs() < 1e-12);
        }
    }

    #[test]
    fn walks_and_landings_keep_the_rules((map, token) in boards(), steps in 0..8usize, seed: u64) {
        let all = walks(&map, &token, vec![token.at], steps);
        let walk = map.dice(&token, steps as u32, seed)?.unwrap();
        prop_assert!(all.iter().any(|(cells, _)| *cells == walk.cells));
        prop_assert_eq!(walk.dead_end, walk.directions.len() < steps);

        let mut ends: Vec<_> = all.iter().filter_map(|(cells, _)| cells.get(steps).copied()).collect();
        ends.sort_by_key(|cell| (cell.y, cell.x));
        ends.dedup();
        prop_assert_eq!(map.landings(&token, steps as u32)?.unwrap(), ends);
    }
}

/// The values were worked out from the manual's description of the generator, not by the engine.
#[test]
fn seeds_never_change_their_walks_or_rolls() {
    let fixed = [
        (0, NoReverse, "urdddruulurd"),
        (1, NoReverse, "ddrurdlurdll"),
        (u64::MAX, NoReverse, "rruldrulldrd"),
        (1, NoRevisit, "ddruurullldd"),
        (2, NoRevisit, "lddrrurd"),
    ];
    for (seed, rule, initials) in fixed {
        let walk = Map::new(4, 4).unwrap().dice(&token((1, 1), rule), 12, seed).unwrap().unwrap();
        assert_eq!(walk.directions.iter().map(|way| &way.name()[..1]).collect::<String>(), initials);
    }
    let dice: Dice = "2d6".parse().unwrap();
    assert_eq!((0..8).map(|seed| dice.roll(seed)).collect::<Vec<_>>(), [7, 10, 8, 3, 8, 7, 2, 4]);
}

#[test]
fn turns_that_share_one_seed_land_as_the_odds_say() {
    let (map, token, dice) = (map("...\n.#.\n...\n.##"), Token::new((0, 1)), "d4".parse::<Dice>().unwrap());
    let end = |seed| map.dice(&token, dice.roll(seed), seed).unwrap().unwrap().cells.pop().unwrap();
    let ends: Vec<_> = (0..10_000).map(end).collect();
    for landing in map.odds(&token, &dice).unwrap().unwrap() {
        let share = ends.iter().filter(|&&end| end == landing.cell).count() as f64 / 10_000.0;
        assert!((share - landing.p).abs() < 0.015, "{landing:?} got {share}");
    }
}

#[test]
fn a_token_keeps_its_heading_until_it_follows_the_cheapest_open_link() {
    let (mut map, mut token) = (map(".....#"), Token::new((0, 0)));
    for (x, cost) in [(0, 3.0), (4, 2.0), (3, 2.0), (5, 1.0)] {
        map.link((2, 0), (x, 0), cost).unwrap();
    }
    for steps in [1, 0] {
        token.advance(&map.dice(&token, steps, 0).unwrap().unwrap());
        assert_eq!((token.at, token.came_from), (Cell::new(1, 0), Some(Cell::new(0, 0))));
    }
    assert_eq!(map.dice(&token, 2, 0).unwrap().unwrap().link, None);
    token.follow(map.dice(&token, 1, 0).unwrap().unwrap().link.unwrap());
    assert_eq!(token, Token::new((3, 0)));
}

#[test]
fn a_paused_move_sees_edits() {
    let mut map = map("...\n#.#");
    let mut turn = map.begin_dice(&Token::new((0, 0)), 2).unwrap().unwrap();
    assert_eq!(turn.resume(&map), Ok(Pause::Fork(vec![Direction::Right, Direction::Down])));
    assert!(turn.choose(&map, Direction::Left).is_err());
    assert!(matches!(turn.resume(&Map::new(1, 1).unwrap()).unwrap_err().kind(), ErrorKind::Outside { .. }));

    map.fence((1, 0), (2, 0)).unwrap();
    map.set((1, 0), "#").unwrap();
    assert!(turn.choose(&map, Direction::Right).is_err());
    assert_eq!((turn.cells().len(), turn.steps_left()), (2, 1));
    assert!(matches!(turn.resume(&map), Ok(Pause::Landed(walk)) if walk.cells[2] == Cell::new(1, 1)));
    assert!(turn.choose(&map, Direction::Up).is_err());
}

#[test]
fn an_isolated_cell_is_a_dead_end_and_a_wall_is_no_start() {
    let (map, alone, walled) = (map(".#."), Token::new((0, 0)), Token::new((1, 0)));
    assert_eq!(map.dice(&alone, 3, 0).unwrap().unwrap().status(), "dead_end");
    assert_eq!(map.dice(&alone, 0, 0).unwrap().unwrap().status(), "found");
    assert_eq!(map.odds(&alone, &Dice::steps(3)).unwrap().unwrap()[0].p, 1.0);
    assert_eq!((map.dice(&walled, 1, 0), map.landings(&walled, 1)), (Ok(None), Ok(None)));
}

#[test]
fn came_from_must_be_a_neighbour_on_the_map() {
    for came_from in [(0, 0), (1, 1), (2, 0), (-1, 0)] {
        let (map, token) = (map("...\n..."), Token { came_from: Some(came_from.into()), ..Token::new((0, 0)) });
        assert!(map.dice(&token, 1, 0).is_err() && map.landings(&token, 1).is_err());
    }
}

#[test]
fn dice_are_read_as_people_type_them() {
    for (typed, clean) in [("d6", "1d6"), (" 2 D 6 + 1\r\n", "2d6+1"), ("d6-1", "1d6-1"), ("5", "5"), ("3d4+0", "3d4")]
    {
        assert_eq!(typed.parse::<Dice>().unwrap().to_string(), clean);
    }
    let malformed = ["", "d", "2d", "-1", "2d6+", "2d6+-1", "2d6d6", "1.5d6", "1 2d6"];
    let too_far = ["0d6", "d0", "101d6", "d101", "d6-2", "100d100+1", "10001", "99999999999999999999d6"];
    for typed in malformed.iter().chain(&too_far) {
        assert!(typed.parse::<Dice>().is_err(), "{typed}");
    }
}

#[test]
fn the_slightest_chance_is_still_listed() {
    // Each tooth of the comb halves the chance of going on, down to 2⁻¹²⁰⁰.
    let map = map(&format!("{}\n{}", "..".repeat(1201), "#.".repeat(1201)));
    for rule in [NoReverse, NoRevisit] {
        let odds = map.odds(&token((0, 0), rule), &Dice::steps(2400)).unwrap().unwrap();
        assert!(odds.iter().any(|landing| landing.cell == Cell::new(2400, 0) && landing.p > 0.0));
        assert!((odds.iter().map(|landing| landing.p).sum::<f64>() - 1.0).abs() < 1e-9);
    }
}

#[test]
fn work_past_the_limits_is_refused() {
    let (map, token) = (Map::new(64, 64).unwrap(), token((32, 32), NoRevisit));
    assert!(map.odds(&token, &"2d6+2".parse().unwrap()).is_ok());
    for steps in [15, Dice::MAX_STEPS] {
        assert!(matches!(map.landings(&token, steps).unwrap_err().kind(), ErrorKind::TooManyWalks { .. }));
    }
    let plain = Map::new(256, 256).unwrap();
    assert!(plain.landings(&Token::new((128, 128)), 60).is_ok());
    assert!(matches!(
        plain.landings(&Token::new((128, 128)), Dice::MAX_STEPS).unwrap_err().kind(),
        ErrorKind::TooManyWalks { .. }
    ));
    assert!(map.dice(&token, Dice::MAX_STEPS, 0).is_ok());
    assert!(map.dice(&token, Dice::MAX_STEPS + 1, 0).is_err() && map.odds(&token, &Dice::steps(u32::MAX)).is_err());
}
