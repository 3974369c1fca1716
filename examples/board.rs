//! Two turns on a track with forks and a ladder: `cargo run -p xtask --example board`.

use tileway::{Cell, Dice, Direction, Map, Pause, Token};

fn main() -> tileway::Result<()> {
    let mut map: Map = include_str!("board.txt").parse()?;
    map.link((6, 2), (0, 6), 1.0)?;
    let dice: Dice = "2d6".parse()?;
    // Having come from below, the token sets out clockwise.
    let mut token = Token { came_from: Some(Cell::new(0, 1)), ..Token::new((0, 0)) };

    // A 7 has one chance in 6, and passes one fork.
    let odds = map.odds(&token, &dice)?.expect("the token is on the track");
    let seven = odds.iter().find(|landing| landing.cell == Cell::new(7, 0)).expect("a 7 can land there");
    assert!((seven.p - 1.0 / 12.0).abs() < 1e-12);

    // The player rolls an 8, turns down at the fork, and lands on the ladder.
    let mut turn = map.begin_dice(&token, 8)?.expect("the token is on the track");
    let walk = loop {
        match turn.resume(&map)? {
            Pause::Fork(_) => turn.choose(&map, Direction::Down)?,
            Pause::Landed(walk) => break walk,
        }
    };
    token.advance(&walk);
    if let Some(ladder) = walk.link {
        token.follow(ladder);
    }
    assert_eq!(token.at, Cell::new(0, 6));

    // The next turn is left to chance.
    let seed = 1;
    let steps = dice.roll(seed);
    let choices = map.landings(&token, steps)?.expect("the token is on the track");
    token.advance(&map.dice(&token, steps, seed)?.expect("the token is on the track"));
    assert!(choices.contains(&token.at));
    println!("rolled {steps} and landed on {}", token.at);
    Ok(())
}

#[test]
fn the_example_runs() -> tileway::Result<()> {
    main()
}
