//! The traffic, in the scenes that games have.

use tileway::{Activity, Cell, Direction, Event, Goal, Joining, Map, Reach, Reason, Reply, Rules, TrafficOrder, Unit};

const ARRIVED: Event = Event::Arrived { partial: false };
const PARTIAL: Event = Event::Arrived { partial: true };

/// Each small letter is a member of that name, on open ground. It is sent to its capital, if there is one.
fn stage(picture: &str, joining: impl Fn(char) -> Joining) -> Map {
    let rows = Vec::from_iter(picture.split_whitespace());
    let mut map: Map = rows.join("\n").replace(char::is_alphabetic, ".").parse().unwrap();
    let cells = rows.iter().zip(0..).flat_map(|(row, y)| row.chars().zip(0..).map(move |(mark, x)| (mark, (x, y))));
    for (mark, cell) in cells.clone().filter(|(mark, _)| mark.is_lowercase()) {
        map.place(Unit::new(mark, cell)).unwrap();
        map.join(&mark.to_string(), &joining(mark)).unwrap();
    }
    for (mark, cell) in cells.filter(|(mark, _)| mark.is_uppercase()) {
        assert_eq!(map.go(&mark.to_lowercase().to_string(), cell), Ok(Reply::Accepted));
    }
    map
}

fn usual(_: char) -> Joining {
    Joining::default()
}

/// What happens other than steps.
fn news(map: &mut Map, seconds: f64) -> Vec<Event> {
    map.tick(seconds).unwrap().iter().map(|it| it.event).filter(|event| !event.name().starts_with("stepp")).collect()
}

fn path_of(map: &mut Map, unit: &str, seconds: f64) -> Vec<(i32, i32)> {
    let own = map.tick(seconds).unwrap().iter().filter(|it| &*it.unit == unit);
    own.filter_map(|it| if let Event::Stepped(step) = it.event { Some((step.cell.x, step.cell.y)) } else { None })
        .collect()
}

fn at(map: &Map, unit: &str) -> (i32, i32) {
    map.unit(unit).map(|unit| (unit.at.x, unit.at.y)).unwrap()
}

#[test]
fn jams_are_cleared_at_any_speeds() {
    let jams = [
        ("##.########## aB.........Ab", 40.0),
        ("...#... abc#ABC def.DEF ghi#GHI", 40.0),
        ("...###### .....abBA ...######", 30.0),
        ("##.####### a.....b..A", 40.0),
        ("A#### B#### C#### .abc. .#### .####", 40.0),
    ];
    for ((picture, seconds), speeds) in jams.into_iter().flat_map(|jam| [(jam, [1.0; 3]), (jam, [1.0, 2.5, 1.5])]) {
        let mut map = stage(picture, |mark| Joining { speed: speeds[mark as usize % 3], ..usual(mark) });
        let arrivals = news(&mut map, seconds).into_iter().filter(|&event| event == ARRIVED).count();
        assert_eq!((arrivals, map.walking()), (picture.matches(char::is_uppercase).count(), 0), "{picture}");
        assert!(map.members().all(|member| member.home == Some(member.position.to)));
    }
}

#[test]
fn a_member_waits_for_a_cart_once_and_goes_on() {
    let mut map = stage("a....A", usual);
    map.place(Unit::new("cart", (3, 0))).unwrap();
    assert_eq!((news(&mut map, 300.0), at(&map, "a")), (vec![Event::Waiting], (2, 0)));
    assert_eq!(map.member("a").unwrap().activity, Activity::Waiting);
    map.move_unit("cart", (5, 0)).unwrap();
    assert_eq!((news(&mut map, 5.0), at(&map, "a")), (vec![], (4, 0)));
    map.remove("cart").unwrap();
    assert_eq!(news(&mut map, 2.0), [ARRIVED]);
}

#[test]
fn two_that_cannot_pass_stand_still_until_a_bay_opens() {
    let mut map = stage("######## aB....Ab", usual);
    assert_eq!(news(&mut map, 100.0), [Event::Waiting; 2]);
    assert_eq!(map.tick(500.0), Ok(&[][..]));
    map.set((1, 0), ".").unwrap();
    assert_eq!(news(&mut map, 40.0), [ARRIVED; 2]);
}

#[test]
fn only_a_yielding_member_of_the_same_team_steps_aside() {
    for (yields, team, passes) in [(true, "red", true), (true, "blue", false), (false, "red", false)] {
        let mut map = stage("##.## a.b.A", |mark| Joining { yields, ..usual(mark) });
        map.place(Unit::new("a", (0, 1)).in_team("red")).unwrap();
        map.place(Unit::new("b", (2, 1)).in_team(team)).unwrap();
        assert_eq!(
            (news(&mut map, 30.0), at(&map, "b")),
            (vec![if passes { ARRIVED } else { Event::Waiting }], (2, 1))
        );
    }
}

#[test]
fn a_squad_gathers_round_one_cell_whether_it_yields_or_not() {
    for yields in [true, false] {
        let mut map =
            stage("ab#....... cd#....... e......... ..#....... ..#.......", |mark| Joining { yields, ..usual(mark) });
        let squad = ["a", "b", "c", "d", "e"];
        assert_eq!(map.go_all(&squad, (6, 2)), Ok(vec![Reply::Accepted; 5]));
        let events = news(&mut map, 40.0);
        assert_eq!([ARRIVED, PARTIAL].map(|kind| events.iter().filter(|&&event| event == kind).count()), [1, 4]);
        let distances = squad.map(|unit| at(&map, unit)).map(|(x, y)| (x - 6).abs() + (y - 2).abs());
        assert_eq!((distances.iter().sum::<i32>(), map.walking()), (4, 0));
    }
}

#[test]
fn whoever_comes_first_gets_the_cell() {
    let mut map =
        stage("a...A.....b ...........", |mark| Joining { speed: if mark == 'a' { 0.2 } else { 2.0 }, ..usual(mark) });
    assert_eq!(map.go("b", (4, 0)), Ok(Reply::Accepted));
    assert_eq!((news(&mut map, 60.0), at(&map, "b")), (vec![ARRIVED, PARTIAL], (4, 0)));
}

#[test]
fn attackers_surround_their_target() {
    let mut map = stage("ab...... cd...t.. e.......", usual);
    assert!(map.go_all(&["a", "b", "c", "d", "e"], Goal::unit("t")).is_ok());
    let events = news(&mut map, 40.0);
    assert_eq!([ARRIVED, PARTIAL].map(|kind| events.iter().filter(|&&event| event == kind).count()), [4, 1]);
    assert_eq!((at(&map, "t"), map.walking()), ((5, 1), 0));
}

#[test]
fn a_follower_arrives_once_and_keeps_up() {
    let mut map = stage("d.h....... ..........", usual);
    assert_eq!(map.go("d", TrafficOrder::follow("h")), Ok(Reply::Accepted));
    assert_eq!((news(&mut map, 3.0), map.walking()), (vec![ARRIVED], 0));
    assert_eq!(map.go("h", (9, 0)), Ok(Reply::Accepted));
    assert_eq!((path_of(&mut map, "d", 12.0).len(), at(&map, "d"), map.walking()), (7, (8, 0), 0));
    map.move_unit("h", (0, 1)).unwrap();
    assert_eq!((map.walking(), news(&mut map, 12.0), map.walking()), (1, vec![], 0));
    map.remove("h").unwrap();
    assert_eq!(news(&mut map, 1.0), [Event::Blocked(Reason::Removed)]);
}

#[test]
fn a_party_queues_up_in_a_corridor() {
    for order in [TrafficOrder::follow("h"), Goal::unit("h").into()] {
        let mut map = stage("############ abc.h......H", usual);
        assert_eq!(map.go_all(&["a", "b", "c"], order), Ok(vec![Reply::Accepted; 3]));
        map.tick(60.0).unwrap();
        assert_eq!((["a", "b", "c", "h"].map(|unit| at(&map, unit).0), map.walking()), ([8, 9, 10, 11], 0));
    }
}

#[test]
fn a_follower_keeps_its_leader_from_no_cell() {
    for goal in (0..25).map(|number| (number % 5, number / 5)) {
        let mut map = stage("..... .hd.. ..... .#... .....", usual);
        assert_eq!(map.go("d", TrafficOrder::follow("h")), Ok(Reply::Accepted));
        map.tick(1.1).unwrap();
        if map.go("h", goal) == Ok(Reply::Accepted) {
            map.tick(10.0).unwrap();
            assert_eq!((at(&map, "h"), map.walking()), (goal, 0));
        }
    }
}

#[test]
fn a_path_is_walked_as_drawn_and_a_patrol_for_ever() {
    let mut map = stage("a9. ...", usual);
    let cells = |cells: &[(i32, i32)]| Vec::from_iter(cells.iter().map(|&cell| Cell::from(cell)));
    assert_eq!(map.go("a", TrafficOrder::Path(cells(&[(1, 0), (2, 0), (0, 1)]))), Ok(Reply::Accepted));
    assert_eq!((path_of(&mut map, "a", 9.0), map.walking()), (vec![(1, 0), (2, 0), (2, 1), (1, 1), (0, 1)], 0));
    assert_eq!(map.go("a", TrafficOrder::Patrol(cells(&[(2, 1), (0, 1)]))), Ok(Reply::Accepted));
    assert_eq!(path_of(&mut map, "a", 400.0), [(1, 1), (2, 1), (1, 1), (0, 1)].repeat(100));
}

#[test]
fn a_held_direction_goes_as_far_at_any_frame_rate() {
    for rate in [15, 30, 60, 144] {
        let mut map = stage(&format!("a{}", ".".repeat(99)), |mark| Joining { speed: 7.0, ..usual(mark) });
        assert_eq!(map.go("a", TrafficOrder::Steer(Direction::Right)), Ok(Reply::Accepted));
        (0..10 * rate).for_each(|_| drop(map.tick(1.0 / f64::from(rate))));
        assert!((map.member("a").unwrap().position.x - 70.0).abs() < 1e-3);
    }
}

#[test]
fn stamina_ends_an_order_and_stepping_aside_is_free() {
    let mut map = stage("#.### ab3.A", |mark| Joining { stamina: Some(4.5), ..usual(mark) });
    assert_eq!((news(&mut map, 20.0), at(&map, "a")), (vec![Event::OutOfStamina], (2, 1)));
    assert_eq!(["a", "b"].map(|unit| map.member(unit).unwrap().stamina), [Some(0.5), Some(4.5)]);
}

#[test]
fn a_member_walks_out_of_a_building_and_is_blocked_by_a_wall() {
    let mut map = stage("....... ..a.... .......", usual);
    (0..15).for_each(|n| map.set((n % 5, n / 5), "#").unwrap());
    assert_eq!(map.go("a", (6, 1)), Ok(Reply::Accepted));
    assert_eq!(path_of(&mut map, "a", 3.5), [(3, 1), (4, 1), (5, 1)]);
    assert_eq!(map.go("a", (6, 2)), Ok(Reply::Accepted));
    map.set((6, 2), "#").unwrap();
    assert_eq!(news(&mut map, 3.0), [Event::Blocked(Reason::GoalBlocked)]);
}

#[test]
fn a_large_member_gets_through_a_crowd_at_rest() {
    let mut map = stage("....abc..... ....def..... ....ghi..... ....jkl.....", usual);
    map.place(Unit { size: 2, ..Unit::new("ox", (0, 1)) }).unwrap();
    map.join("ox", &Joining::default()).unwrap();
    assert_eq!(map.go("ox", (10, 1)), Ok(Reply::Accepted));
    assert!(news(&mut map, 60.0).ends_with(&[ARRIVED]));
    assert_eq!((at(&map, "e"), map.walking()), ((5, 1), 0));
}

#[test]
fn a_large_member_that_cannot_get_through_lets_the_others_rest() {
    let mut map = stage("#.a.cb ...... ...#..", usual);
    map.place(Unit { size: 2, ..Unit::new("ox", (4, 1)) }).unwrap();
    map.join("ox", &Joining::default()).unwrap();
    assert_eq!(map.go("ox", (0, 1)), Ok(Reply::Accepted));
    map.tick(300.0).unwrap();
    assert_eq!(map.tick(100.0), Ok(&[][..]));
}

#[test]
fn asking_what_a_wall_would_cut_off_changes_nothing() {
    let mut maps = [(); 2].map(|()| stage("a......B ........ b......A", usual));
    for (map, asks) in maps.iter_mut().zip([false, true]) {
        map.tick(0.5).unwrap();
        if asks {
            map.would_cut_off(&[Cell::new(4, 1)], &[Cell::new(0, 1)], (7, 1), &Rules::default()).unwrap();
        }
        map.place(Unit::new("cart", (4, 1))).unwrap();
    }
    assert_eq!(maps[0].to_bytes(), maps[1].to_bytes());
}

#[test]
fn a_member_leaves_once_its_step_is_done_and_its_number_is_given_out_again() {
    let mut map = stage("a..A b...", usual);
    map.tick(0.5).unwrap();
    map.leave("a").unwrap();
    assert_eq!((map.walking(), map.go("a", (2, 0)).is_err()), (1, true));
    assert_eq!((path_of(&mut map, "a", 5.0), map.members().count()), (vec![(1, 0)], 1));
    assert_eq!(map.join("a", &Joining::default()), Ok(0));
}

#[test]
fn a_mistake_says_why_and_changes_nothing() {
    let mut map = stage("a.#. b.#.", usual);
    map.place(Unit::new("cart", (1, 1))).unwrap();
    let before = map.to_bytes();
    let within = Some(Reach { at_least: 3, ..Reach::new(2) });
    let mistakes = [
        (map.join("a", &Joining { speed: f64::NAN, ..usual('a') }).map(drop), "speed must be from 0.001 to 1000"),
        (map.join("nobody", &usual('a')).map(drop), "there is no unit"),
        (map.go_all(&["a", "cart"], (1, 0)).map(drop), "is no member"),
        (map.go("a", (9, 0)).map(drop), "outside the map"),
        (map.go("a", TrafficOrder::follow("a")).map(drop), "its own target"),
        (map.go("a", TrafficOrder::Patrol(Vec::new())).map(drop), "two different cells"),
        (map.go("a", TrafficOrder::To { goal: (1, 0).into(), within, nearest: false }).map(drop), "at_least"),
        (map.set_stamina("a", Some(-1.0)), "stamina must be"),
        (map.tick(-1.0).map(drop), "seconds must be from 0 to 3600"),
    ];
    for (result, words) in mistakes {
        assert!(result.unwrap_err().to_string().contains(words), "{words}");
    }
    assert_eq!([(2, 0), (3, 0)].map(|goal| map.go("a", goal).unwrap().name()), ["goal_blocked", "unreachable"]);
    assert_eq!(map.to_bytes(), before);
}

#[test]
fn a_resize_in_mid_step_keeps_those_that_fit_walking() {
    let mut map = stage("a....A.b.B", usual);
    map.tick(0.5).unwrap();
    map.resize(7, 3).unwrap();
    assert_eq!((map.member("a").unwrap().position.x, map.member("b")), (0.5, None));
    assert_eq!(news(&mut map, 4.5), [ARRIVED]);
}

#[test]
fn a_member_whose_size_changes_is_judged_and_saved_by_the_new_one() {
    let mut map = stage("a..#... ....... ...#...", usual);
    for (size, joins, reply) in
        [(2, true, "unreachable"), (1, false, "accepted"), (1, true, "accepted"), (2, false, "unreachable")]
    {
        map.place(Unit { size, ..Unit::new("a", (0, 0)) }).unwrap();
        assert!(!joins || map.join("a", &usual('a')).is_ok());
        assert_eq!(map.go("a", (5, 0)).unwrap().name(), reply);
        assert_eq!(Map::from_bytes(&map.to_bytes()).as_ref(), Ok(&map));
    }
    assert_eq!(news(&mut map, 9.0), [Event::Blocked(Reason::Unreachable)]);
}

#[test]
fn a_resize_drops_its_members_at_once_and_leaves_a_map_that_can_be_saved() {
    let mut map = stage(".....a.b ..C.c...", usual);
    assert_eq!(map.go("a", TrafficOrder::Steer(Direction::Up)), Ok(Reply::Accepted));
    map.tick(0.5).unwrap();
    map.leave("c").and(map.move_unit("a", (0, 0))).and(map.resize(4, 2)).unwrap();
    map.place(Unit::new("b", (1, 0))).unwrap();
    assert_eq!(Vec::from_iter(map.members().map(|member| member.unit)), ["a"]);
    assert_eq!(Map::from_bytes(&map.to_bytes()).as_ref(), Ok(&map));
}

#[test]
fn nobody_is_pushed_off_a_ledge() {
    let mut map = stage("a.b.A ##.##", usual);
    map.fence((2, 1), (2, 0)).unwrap();
    assert_eq!((path_of(&mut map, "b", 200.0), at(&map, "b")), (vec![], (2, 0)));
}

#[test]
fn a_steered_member_walks_out_of_a_wall_and_not_through_it() {
    let mut map = stage(".a#####..", usual);
    map.set((1, 0), "#").unwrap();
    for (direction, path) in [(Direction::Right, vec![]), (Direction::Left, vec![(0, 0)])] {
        assert_eq!(map.go("a", TrafficOrder::Steer(direction)), Ok(Reply::Accepted));
        assert_eq!(path_of(&mut map, "a", 9.0), path);
    }
}

#[test]
fn a_follower_that_is_kept_away_goes_on_when_a_door_opens() {
    let mut map = stage("d..#...h", usual);
    let order = TrafficOrder::Follow { unit: "h".into(), within: Reach::new(1), nearest: true };
    assert_eq!(map.go("d", order), Ok(Reply::Accepted));
    assert_eq!((news(&mut map, 30.0), map.walking()), (vec![PARTIAL], 0));
    map.set((3, 0), ".").unwrap();
    assert_eq!((map.walking(), news(&mut map, 9.0), at(&map, "d")), (1, vec![], (6, 0)));
}

#[test]
fn one_that_is_shut_out_of_its_home_rests_until_that_is_free() {
    let mut map = stage("##.## .ab.A", usual);
    map.tick(0.5).unwrap();
    map.leave("a").unwrap();
    map.tick(100.0).unwrap();
    assert_eq!((map.walking(), at(&map, "b")), (0, (2, 0)));
    map.remove("a").unwrap();
    assert_eq!(path_of(&mut map, "b", 3.0), [(2, 1)]);
}

#[test]
fn a_patrol_that_a_unit_holds_up_says_so() {
    let mut map = stage("a...", usual);
    map.place(Unit::new("cart", (3, 0))).unwrap();
    assert_eq!(map.go("a", TrafficOrder::Patrol(vec![Cell::new(0, 0), Cell::new(3, 0)])), Ok(Reply::Accepted));
    assert_eq!(news(&mut map, 60.0), [Event::Waiting]);
}

#[test]
fn a_crowd_that_is_ordered_all_at_once_gets_there() {
    let mut map = Map::new(150, 150).unwrap();
    let spot = |number: i32| Cell::new(number * 7 % 150, number * 7 / 150 * 3);
    for number in 0..1000 {
        map.place(Unit::new(number.to_string(), spot(number))).unwrap();
        map.join(&number.to_string(), &Joining::default()).unwrap();
        assert_eq!(map.go(&number.to_string(), spot((number * 389 + 500) % 1000)), Ok(Reply::Accepted));
    }
    assert_eq!((news(&mut map, 400.0).into_iter().filter(|&event| event == ARRIVED).count(), map.walking()), (1000, 0));
}

#[test]
fn a_restore_before_the_first_member_changes_no_later_hash() {
    let [fresh, restored] = [false, true].map(|restores| {
        let mut map: Map = "...".parse().unwrap();
        if restores {
            let snapshot = map.snapshot().unwrap();
            map.restore(&snapshot).unwrap();
        }
        map.place(Unit::new("ann", (0, 0))).unwrap();
        map.join("ann", &Joining::default()).unwrap();
        let before = map.hash().unwrap();
        map.tick(1.0).unwrap();
        [before, map.hash().unwrap()]
    });
    assert_eq!(fresh, restored);
}
