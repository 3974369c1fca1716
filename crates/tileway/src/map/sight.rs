//! Sight, fog of war, and what units can strike.

use crate::{
    Cell, Danger, Enemy, FogChanges, Goal, InReach, Map, Range, Reach, Reached, Result, Rules, Seen, Start, Viewer,
    Visible,
};

impl Map {
    /// Whether the line between two cells' centres touches no other cell that is opaque or higher than both, not even at a
    /// corner, and no thin wall. Units hide nothing, and floors do not see each other.
    ///
    /// Of the rules only the size counts: a large mover, or a unit by its name, sees from each of its cells. Costs that make a wall of ground, or
    /// ground of a wall, are an error unless that terrain says whether it is [opaque](crate::Terrain::opaque).
    ///
    /// ```
    /// use tileway::{Map, Rules, Terrain};
    ///
    /// let mut map: Map = "...#.".parse()?;
    /// map.define(Terrain::wall("water").with_opaque(false))?;
    /// map.set((1, 0), "water")?;
    /// assert!(map.in_sight((0, 0), (3, 0), &Rules::default())?);
    /// assert!(!map.in_sight((0, 0), (4, 0), &Rules::default())?);
    /// # Ok::<(), tileway::Error>(())
    /// ```
    #[doc(alias("line_of_sight", "los", "raycast"))]
    pub fn in_sight(&self, from: impl Into<Start>, to: impl Into<Cell>, rules: &Rules) -> Result<bool> {
        self.planner.in_sight(&from.into(), to.into(), rules)
    }

    /// All that is [in sight](Self::in_sight) within a circle, or so many steps on hexagons. A unit sees from each of its cells.
    #[doc(alias("fov", "field_of_view", "shadowcasting"))]
    pub fn view(&self, from: impl Into<Start>, radius: f64) -> Result<Visible> {
        self.planner.view(&from.into(), radius)
    }

    /// The cells and units in reach from where a mover stands. Of the rules only the size and the moves count.
    #[doc(alias("area_of_effect", "blast"))]
    pub fn area(&self, from: impl Into<Start>, reach: Reach, rules: &Rules) -> Result<InReach> {
        self.planner.area(&from.into(), reach, rules)
    }

    /// Makes the fog of this name show what the viewers see now, walls included, and remember what was seen before. The
    /// first call makes it.
    ///
    /// ```
    /// use tileway::{Map, Unit, Viewer};
    ///
    /// let (mut map, viewers) = (Map::new(5, 1)?, [Viewer::Team("red".into(), 1.0)]);
    /// map.place(Unit::new("scout", (0, 0)).in_team("red"))?;
    /// map.update_fog("red", &viewers)?;
    /// map.move_unit("scout", (2, 0))?;
    /// assert_eq!(map.update_fog("red", &viewers)?.cells, [0, 2, 3]);
    /// assert_eq!(map.fog("red")?, [1, 2, 2, 2, 0]);
    /// # Ok::<(), tileway::Error>(())
    /// ```
    #[doc(alias("fog_of_war", "reveal", "explored"))]
    pub fn update_fog(&mut self, name: &str, viewers: &[Viewer]) -> Result<FogChanges> {
        self.planner.update_fog(name, viewers)
    }

    /// A fog as a texture: the number of a [`Seen`] for each cell, row by row and floor by floor.
    pub fn fog(&self, name: &str) -> Result<Vec<u8>> {
        self.planner.world.fog_texture(name)
    }

    /// What a fog says of one cell.
    pub fn seen(&self, fog: &str, cell: impl Into<Cell>) -> Result<Seen> {
        let world = &self.planner.world;
        Ok([Seen::Never, Seen::Before, Seen::Now]
            [world.fog(fog)?.get(world.frame.index(world.frame.spot(cell.into())?)) as usize])
    }

    /// The names of its fogs, in order.
    pub fn fogs(&self) -> impl ExactSizeIterator<Item = &str> {
        self.planner.world.fogs.0.iter().map(|(name, _)| name.as_str())
    }

    /// Forgets a fog, if there is one of this name.
    pub fn remove_fog(&mut self, name: &str) {
        self.planner.world.fogs.remove(name);
    }

    /// Which of these enemies can strike each cell, after a move of its own. Each reach is at most 100.
    ///
    /// ```
    /// use tileway::{Enemy, Map, Reach, Rules};
    ///
    /// let mut map = Map::new(7, 4)?;
    /// let orc = Enemy { from: (3, 0).into(), rules: Rules::default(), budget: 1.0, reach: Reach::new(1) };
    /// let danger = map.danger(&[orc])?;
    /// assert!(danger.enemies((3, 2)).eq([0]));
    ///
    /// map.set_danger("foes", &danger, 10.0)?;
    /// let wary = Rules { avoid: vec![("foes".into(), 1.0)], ..Rules::default() };
    /// let route = map.route((0, 1), (6, 1), &wary)?.into_route().unwrap();
    /// assert_eq!((route.cost, route.penalty), (10.0, Some(0.0)));
    /// # Ok::<(), tileway::Error>(())
    /// ```
    pub fn danger(&self, enemies: &[Enemy]) -> Result<Danger> {
        self.planner.danger(enemies)
    }

    /// Replaces a layer of penalties with `amount` for each enemy that can strike a cell, up to the most that one may be.
    pub fn set_danger(&mut self, layer: &str, danger: &Danger, amount: f64) -> Result<()> {
        self.planner.set_danger(layer, danger, amount)
    }
}

impl Range {
    /// The cells, row by row, that a weapon of this reach (at most 100) can hit after the move. `map` and `rules` are
    /// those that the range came from. As with [`within`](crate::Query::within), nobody steps on a trap to strike.
    pub fn threats(&self, map: &Map, reach: Reach, rules: &Rules) -> Result<Vec<Cell>> {
        Ok(map
            .planner
            .threats(self, reach, rules)?
            .into_iter()
            .map(|spot| map.planner.world.frame.cell(spot))
            .collect())
    }

    /// The cells of this range from which a target is in reach, in the order of [`cells`](Self::cells).
    pub fn strike_from(&self, map: &Map, target: impl Into<Goal>, reach: Reach, rules: &Rules) -> Result<Vec<Reached>> {
        map.planner.strike_from(self, &target.into(), reach, rules)
    }

    /// The other units that are in reach from some cell of this range, allies too, in order of name.
    pub fn targets(&self, map: &Map, reach: Reach, rules: &Rules) -> Result<Vec<String>> {
        map.planner.targets(self, reach, rules)
    }
}
