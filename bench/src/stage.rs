//! A map with the trips that are timed on it.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use tileway::{Cell, Map, Rules};
use tileway_formats::{Options, open_map, open_scenario};

use crate::seeded::scatter;
use crate::timing::Times;

pub type Trip = (Cell, Cell);

/// About this many of a scenario file's trips are timed; and of those, as the baseline is slow, it runs fewer.
const TRIPS: usize = 1000;
const SAMPLE: usize = 100;

pub struct Stage {
    pub name: String,
    pub map: Map,
    pub trips: Vec<Trip>,
}

impl Stage {
    pub fn open_all(folder: &Path) -> Result<Vec<Self>> {
        let entries = folder.read_dir().with_context(|| format!("cannot list {}", folder.display()))?;
        let mut scenarios = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
        scenarios.retain(|path| path.extension().is_some_and(|extension| extension == "scen"));
        scenarios.sort();
        ensure!(!scenarios.is_empty(), "{} has no .scen files", folder.display());
        scenarios.iter().map(|scenario| Self::open(scenario)).collect()
    }

    fn open(scenario: &Path) -> Result<Self> {
        let path = scenario.with_extension("");
        let name = path.file_stem().unwrap_or_default().to_string_lossy().escape_debug().to_string();
        let all: Vec<_> = open_scenario(scenario)?.iter().map(|trip| (trip.from, trip.to)).collect();
        let trips = spread(&all, TRIPS);
        Ok(Self { name, map: open_map(&path, &Options::default())?.map, trips })
    }

    /// A scatter of different open cells, none of them an end of a trip.
    pub fn free_cells(&self) -> impl Iterator<Item = Cell> {
        let mut taken: HashSet<_> = self.trips.iter().flat_map(|&(from, to)| [from, to]).collect();
        scatter(&self.map, 3).take(1_000_000).filter(move |&cell| is_open(&self.map, cell) && taken.insert(cell))
    }

    pub fn sample(&self) -> Vec<Trip> {
        spread(&self.trips, SAMPLE)
    }
}

/// An even sample. Scenario files are sorted by length.
fn spread(trips: &[Trip], about: usize) -> Vec<Trip> {
    let stride = (trips.len() / about).max(1);
    trips.iter().copied().skip(stride / 2).step_by(stride).collect()
}

/// Times each trip on a warm map.
pub fn time_routes(map: &Map, trips: &[Trip], rules: &Rules) -> Result<Times> {
    map.warm(rules)?;
    Times::of(trips, |&(from, to)| Ok(map.route(from, to, rules)?))
}

pub fn is_open(map: &Map, cell: Cell) -> bool {
    map.terrain(cell).is_some_and(|terrain| terrain.cost.is_some())
}
