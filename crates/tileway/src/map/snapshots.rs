//! A map as a value: snapshots, hashes and bytes.

use std::fmt;
use std::sync::Arc;

use crate::base::BARE;
use crate::prepared::Prepared;
use crate::traffic::State;
use crate::world::Image;
use crate::{Cell, Map, Result, saved};

/// All that a map held at one time, for undo, an AI's what-if or rollback. A clone costs next to nothing.
///
/// ```
/// use tileway::{Map, Rules};
///
/// let mut map: Map = "...".parse()?;
/// let (before, hash) = (map.snapshot()?, map.hash()?);
/// map.set((1, 0), "#")?;
/// assert_eq!(map.route((0, 0), (2, 0), &Rules::default())?.name(), "unreachable");
///
/// map.restore(&before)?;
/// assert_eq!(map.route((0, 0), (2, 0), &Rules::default())?.name(), "found");
/// assert_eq!(map.hash()?, hash);
/// # Ok::<(), tileway::Error>(())
/// ```
#[derive(Clone)]
#[doc(alias("undo", "rollback", "checkpoint"))]
pub struct Snapshot {
    image: Arc<Image>,
    prepared: Vec<Arc<Prepared>>,
    traffic: Option<Arc<State>>,
}

impl fmt::Debug for Snapshot {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Snapshot").finish_non_exhaustive()
    }
}

impl Map {
    /// Keeps the map as it is now. The first takes two bytes a cell; later ones cost what has changed since the last,
    /// and a copy of the traffic.
    /// It fails only if there is no memory.
    pub fn snapshot(&self) -> Result<Snapshot> {
        let (image, prepared) = (self.images.take(&self.planner.world)?, self.planner.preparations.all());
        Ok(Snapshot { image, prepared, traffic: self.traffic.keep(&self.planner).map(Arc::new) })
    }

    /// Makes the map what it was, so that it gives the old answers cell for cell. That costs what differs, and indexes
    /// and fields are repaired as after any edit. Snapshots may be restored in any order, again, and on any map.
    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<()> {
        self.images.restore(&mut self.planner.world, &snapshot.image)?;
        self.planner.set_preparations(&snapshot.prepared);
        self.traffic.resume(&self.planner, snapshot.traffic.as_deref().cloned());
        Ok(())
    }

    /// A hash of all that it holds but its preparations, for finding where two games have parted. It is the same on
    /// every platform, whatever the order of edits, though not in every release. It costs what a snapshot does.
    #[doc(alias("checksum", "desync"))]
    pub fn hash(&self) -> Result<u64> {
        let (world, traffic) = (&self.planner.world, self.traffic.keep(&self.planner));
        let hash = self.images.take(world)?.hash();
        Ok(traffic.map_or(hash, |traffic| saved::hash_with(hash, traffic, world)))
    }

    /// All that it holds, obstacles, places, traffic and [preparations](Self::prepare) included, as the content of a `.tway` file.
    ///
    /// Equal maps give equal bytes, on every platform and whatever the order of their edits.
    ///
    /// ```
    /// use tileway::Map;
    ///
    /// let mut map: Map = "..#\n.9.".parse()?;
    /// map.link((0, 0), (2, 1), 1.5)?;
    /// let copy = Map::from_bytes(&map.to_bytes())?;
    /// assert_eq!(copy.route((0, 0), (2, 1), &Default::default())?.route().unwrap().cost, 1.5);
    /// # Ok::<(), tileway::Error>(())
    /// ```
    #[doc(alias("save", "serialize"))]
    pub fn to_bytes(&self) -> Vec<u8> {
        self.to_bytes_with_places(self.places())
    }

    /// Loads what [`to_bytes`](Self::to_bytes) wrote. The map gives the same answers as the one that was saved.
    ///
    /// Terrains keep their names. Those that are not standard may have other [ids](crate::TerrainId).
    #[doc(alias("load", "deserialize"))]
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let (planner, traffic) = saved::read(bytes)?;
        let mut map = Self { planner, images: Default::default(), traffic: Default::default() };
        map.traffic.resume(&map.planner, traffic);
        Ok(map)
    }

    /// The same bytes, with these named cells in place of its own.
    pub fn to_bytes_with_places(&self, places: &[(String, Cell)]) -> Vec<u8> {
        saved::write(&self.planner, if BARE { None } else { self.traffic.keep(&self.planner) }, places)
    }

    /// Loads a map, and gives a copy of its [places](Self::places).
    pub fn from_bytes_with_places(bytes: &[u8]) -> Result<(Self, Vec<(String, Cell)>)> {
        let map = Self::from_bytes(bytes)?;
        let places = map.places().to_vec();
        Ok((map, places))
    }

    /// Whether bytes begin as a saved map does.
    pub fn is_saved(bytes: &[u8]) -> bool {
        saved::is_saved(bytes)
    }
}

impl PartialEq for Map {
    /// Whether both would be saved as the same bytes.
    fn eq(&self, other: &Self) -> bool {
        self.to_bytes() == other.to_bytes()
    }
}

impl Eq for Map {}

#[cfg(feature = "serde")]
impl serde::Serialize for Map {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.to_bytes())
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Map {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        Self::from_bytes(&serde_bytes::ByteBuf::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}
