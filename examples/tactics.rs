//! Three heroes, each with 100 stamina at 5 a step: a range, a route with a budget, and a walk.
//!
//! Run it with `cargo run -p xtask --example tactics`.

use tileway::{Cell, Event, Query, Reply, Rules, Start, Walker};
use tileway_formats::{Options, open_map};

const MAP: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/tactics/MapData.json");
const STAMINA: f64 = 100.0;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let options = Options { costs: vec![(".".into(), Some(5.0)), ("^".into(), Some(5.0))], ..Options::default() };
    let mut map = open_map(MAP, &options)?.map;
    let (rules, goal) = (Rules::default(), Cell::new(13, 0));

    // Selecting a hero shows where it can go. The goal is too far for the first.
    for hero in ["1", "2", "3"] {
        let range = map.range(Start::unit(hero), STAMINA, &rules)?.ok_or("the hero is in a wall")?;
        println!("hero {hero} can reach {} cells", range.cells().count());
        assert_eq!(range.route_to(goal).is_some(), hero != "1");
    }

    // A tap on the goal draws 20 green arrows and 3 red ones.
    let query = Query { budget: Some(STAMINA), ..Query::new(Start::unit("1"), goal) };
    let route = map.plan(&query, &rules)?.into_route().ok_or("there is no route")?;
    assert_eq!((route.directions.len(), route.affordable()), (23, Some(20)));

    // The hero walks as far as the green arrows go.
    let mut hero = Walker::new(&map, "1", rules)?;
    hero.set_speed(4.0)?;
    hero.set_stamina(Some(STAMINA))?;
    assert_eq!(hero.go(&map, goal)?, Reply::Accepted);
    let mut events = Vec::new();
    while hero.is_walking() {
        events.extend(hero.tick(&mut map, 1.0 / 60.0));
    }
    assert_eq!(events.last(), Some(&Event::OutOfStamina));
    assert_eq!(hero.position().to, route.cells[20]);
    println!("hero 1 is out of stamina at {}", hero.position().to);

    // The next turn restores its stamina.
    hero.set_stamina(Some(STAMINA))?;
    assert_eq!(hero.go(&map, goal)?, Reply::Accepted);
    assert_eq!(hero.tick(&mut map, 1.0).last(), Some(&Event::Arrived { partial: false }));
    assert_eq!(hero.stamina(), Some(85.0));
    Ok(())
}

#[test]
fn the_example_plays_out() {
    main().unwrap();
}
