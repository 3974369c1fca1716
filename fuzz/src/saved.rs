//! `.tway` files. The input's length and checksum are put right, or hardly any change would get past them.

use tileway::{Map, Moves, Rules};

use crate::{Refusal, queries};

/// After the signature and the version.
const LENGTH_AT: usize = 6;

pub fn run(input: &[u8]) -> Result<(), Refusal> {
    let mut map = Map::from_bytes(&sealed(input).unwrap_or_else(|| input.to_vec()))?;
    queries::save(&map);
    let ask = |map: &Map| {
        for moves in [None, Some(Moves::Four), Some(Moves::Eight)] {
            queries::ask(map, &Rules { moves, ..Rules::default() });
        }
    };
    ask(&map);
    // Saved preparations, obstacles and members must survive an edit too.
    if queries::is_small(&map) {
        _ = map.tick(2.5);
        queries::save(&map);
        _ = map.set(map.origin(), ".");
        for id in Vec::from_iter(map.obstacles().map(|(id, _)| id)) {
            _ = map.remove_obstacle(id);
        }
        ask(&map);
        _ = map.tick(20.0);
    }
    Ok(())
}

fn sealed(input: &[u8]) -> Option<Vec<u8>> {
    let mut file = input.to_vec();
    let (body, checksum) = file.split_last_chunk_mut()?;
    *body.get_mut(LENGTH_AT..)?.first_chunk_mut()? = (input.len() as u32).to_le_bytes();
    *checksum = crc32fast::hash(body).to_le_bytes();
    Some(file)
}

#[test]
fn a_file_is_sealed_as_the_engine_seals_it() {
    let file = Map::new(3, 2).unwrap().to_bytes();
    let mut damaged = file.clone();
    damaged[LENGTH_AT] ^= 1;
    damaged[file.len() - 1] ^= 1;
    assert_eq!(sealed(&damaged), Some(file));
}
