//! The colours of pictures. They differ in lightness or along blue to orange, never in red against green alone.

use super::{
    Tint,
    view::{SOLID, Tile},
};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Colour(pub [u8; 3]);

pub const WHITE: Colour = Colour([255, 255, 255]);
pub const FRAME: Colour = Colour([30, 37, 54]);
pub const WALL: Colour = Colour([51, 62, 86]);
pub const ROUTE: Colour = Colour([240, 98, 30]);
pub const PAID: Colour = Colour([16, 140, 96]);
pub const UNPAID: Colour = Colour([214, 48, 49]);
pub const FENCE: Colour = Colour([128, 74, 32]);
pub const LINK: Colour = Colour([176, 48, 150]);
pub const SHAPE: Colour = Colour([255, 150, 40]);
pub const NO_TEAM: Colour = Colour([122, 116, 110]);
pub const TEAMS: [Colour; 4] =
    [Colour([36, 99, 214]), Colour([190, 40, 60]), Colour([0, 128, 128]), Colour([150, 110, 0])];
pub const TRAP: Colour = Colour([124, 58, 170]);
pub const TARGET: Colour = Colour([255, 214, 0]);
pub const PENALTY: Colour = Colour([200, 60, 120]);
const NIGHT: Colour = Colour([12, 14, 22]);
pub const GROUND: Colour = Colour([246, 242, 230]);

/// Terrain darkens with its cost, from road through meadow and wood to deep water.
const RAMP: [(f64, Colour); 6] = [
    (0.5, Colour([255, 226, 160])),
    (1.0, GROUND),
    (2.0, Colour([212, 230, 180])),
    (4.0, Colour([146, 201, 165])),
    (6.0, Colour([140, 200, 218])),
    (9.0, Colour([92, 156, 212])),
];

impl Colour {
    pub fn hex(self) -> String {
        let [red, green, blue] = self.0;
        format!("#{red:02x}{green:02x}{blue:02x}")
    }

    pub fn mix(self, other: Self, share: f64) -> Self {
        Self([0, 1, 2].map(|i| (f64::from(self.0[i]) * (1.0 - share) + f64::from(other.0[i]) * share).round() as u8))
    }
}

/// `plain` is the cost of plain ground, which is pale whatever a game charges for a step.
pub fn of_tile(tile: &Tile, plain: f64) -> Colour {
    let ground = match tile.terrain.cost {
        None => WALL,
        Some(_) if tile.terrain.trap => GROUND.mix(TRAP, 0.2),
        Some(cost) => of_cost(cost / plain),
    };
    let colour = match tile.terrain.cost {
        None if !tile.terrain.is_opaque() => Colour([64, 128, 196]),
        // A terrain of the game's own, such as a river, stands out from rock.
        None if tile.terrain.name != "#" => WALL.mix(RAMP[5].1, 0.5),
        _ => ground.mix(WALL, f64::from(tile.walls) / f64::from(SOLID)),
    };
    match tile.tint {
        None | Some(Tint::Seen) => colour,
        Some(Tint::Remembered) => colour.mix(Colour([44, 50, 70]), 0.55),
        Some(Tint::Unseen) => NIGHT,
        Some(Tint::Strike) => colour.mix(Colour([255, 205, 60]), 0.9),
        Some(Tint::Closed) => colour.mix(Colour([140, 130, 235]), 0.42),
        Some(Tint::Open) => colour.mix(Colour([255, 205, 60]), 0.8),
        Some(Tint::Reach) => colour.mix(Colour([70, 150, 255]), 0.42),
        Some(Tint::Threat | Tint::Crossfire) if tile.terrain.cost.is_none() => colour,
        Some(Tint::Crossfire) => colour.mix(Colour([220, 70, 20]), 0.75),
        Some(Tint::Threat) => colour.mix(Colour([255, 130, 50]), 0.5),
        Some(Tint::Far(level)) => {
            colour.mix(Colour([255, 190, 90]).mix(Colour([110, 150, 240]), f64::from(level) / 15.0), 0.45)
        }
        Some(Tint::Chance(level)) => Colour([255, 232, 150]).mix(Colour([250, 130, 60]), f64::from(level) / 7.0),
    }
}

fn of_cost(cost: f64) -> Colour {
    let between = RAMP.windows(2).find(|pair| cost <= pair[1].0).unwrap_or(&RAMP[RAMP.len() - 2..]);
    let ((low, light), (high, dark)) = (between[0], between[1]);
    light.mix(dark, ((cost - low) / (high - low)).clamp(0.0, 1.0))
}
