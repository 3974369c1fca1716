// The map: everything that can be done to one, and asked of it.
#pragma once

#include "dice.hpp"
#include "pieces.hpp"
#include "range.hpp"
#include "space.hpp"

namespace tileway {

class Mover;
class Preparation;
class Snapshot;
struct Pose;

/// A grid of terrains, with its units, fences, links and obstacles. It can be edited and searched at any time.
/// What is made from a map, such as a Walker, keeps the map's contents alive.
class Map : public detail::Handle<TilewayMap> {
public:
    // Making and saving

    Map() = default;
    /// Takes over a handle of the C interface.
    explicit Map(TilewayMap* owned) noexcept : Handle(owned) {}
    /// Open ground. Each side is from 1 to 8192.
    Map(int width, int height);
    /// A line a row, and a character a cell. `terrains` add to the standard ones or replace them.
    static Map from_text(const std::string& text, const std::vector<Terrain>& terrains = {});
    /// Row by row from the top, each cell an index into `palette`. With no palette, 0 is ground and 1 a wall.
    static Map from_cells(int width, int height, const std::vector<std::uint8_t>& cells,
                          const std::vector<Terrain>& palette = {});
    /// Open ground over a scene of this many pixels, laid from its bottom left.
    static Map for_scene(double width, double height, CellSize size = {});
    /// Loads a .tway file, or what `to_bytes` gave. It answers as the map that was saved.
    static Map from_bytes(Bytes bytes, std::vector<Place>* places = nullptr);
    /// The content of a .tway file: all that it holds, obstacles and places included.
    std::vector<std::uint8_t> to_bytes() const;
    /// The same, with these places instead of its own.
    std::vector<std::uint8_t> to_bytes(const std::vector<Place>& places) const;
    /// A copy that can be edited on its own.
    Map clone() const;

    // Snapshots

    /// Keeps it as it is now. The first takes two bytes a cell; later ones cost what has changed since the last.
    Snapshot snapshot() const;
    /// Makes it what the snapshot holds, at the cost of what differs. Snapshots may be restored in any order, again,
    /// and on any map. What was made from the map goes on as after any edit.
    void restore(const Snapshot& snapshot);
    /// Stands for all that it holds but its preparations, for finding where two games have parted. It is the same on
    /// every platform, whatever the order of edits, though not in every release.
    std::uint64_t hash() const;

    // The ground

    int width() const { return info().width; }
    int height() const { return info().height; }
    int floors() const { return info().floors; }
    /// The top left cell.
    Cell origin() const { return detail::cell_of(info().origin); }
    /// The moves of rules that name none.
    int default_moves() const { return info().default_moves; }
    /// The memory that its indexes hold now.
    std::size_t index_bytes() const { return info().index_bytes; }
    bool contains(Cell cell) const { return terrain(cell).has_value(); }
    /// None outside the map.
    Optional<Terrain> terrain(Cell cell) const;
    /// Every terrain that it knows, in the order of definition.
    std::vector<Terrain> terrains() const;
    /// Every cell, row by row from the top and floor by floor, as an index into `terrains()`.
    std::vector<std::uint8_t> cells() const;

    void set(Cell cell, const std::string& terrain);
    /// Adds a terrain, or changes the one of that name wherever it lies.
    void define(const Terrain& terrain);
    /// Keeps the top left. New cells are "."; units, fences and links left outside go.
    void resize(int width, int height);
    /// Gives the top left cell other coordinates, as a Tiled infinite map has. All but obstacles goes with it.
    /// Floors always count from 0, so any other is an Error.
    void set_origin(Cell origin);
    void set_default_moves(int moves);
    /// New floors are all "#", and lost ones take all that was on them. Only links join floors.
    void set_floors(int count);

    // Heights and penalties

    /// From 0 (the default) to 255, for `climb`, `drop` and sight.
    void set_height(Cell cell, int height);
    /// None outside the map.
    Optional<int> height_at(Cell cell) const;
    /// How much movers that `avoid` a layer would rather not enter a cell: from 0, which clears it, to 10,000, with up
    /// to two decimals. A penalty is never paid.
    void set_penalty(const std::string& layer, Cell cell, double amount);
    /// None outside the map.
    Optional<double> penalty(const std::string& layer, Cell cell) const;
    void clear_penalties(const std::string& layer);
    /// The names of the layers that hold some penalty, in order.
    std::vector<std::string> penalty_layers() const;

    // Units, fences, links and places

    /// Puts a unit on the map, or changes the one of that name, which keeps whatever is left out as `{}`.
    /// A new unit is solid, with a size of 1 and no team, and so no allies. The team "" clears it.
    void place(const std::string& unit, Cell at, const Optional<std::string>& team = {}, Body body = {},
               Optional<bool> solid = {});
    /// Puts a unit on another cell, keeping its team and size.
    void move_unit(const std::string& unit, Cell to);
    void remove(const std::string& unit);
    Optional<Unit> unit(const std::string& name) const;
    Optional<Unit> unit_at(Cell cell) const;
    /// In order of name.
    std::vector<Unit> units() const;
    /// The cell of a start. An unknown unit is an Error.
    Cell locate(const Start& start) const;

    /// Forbids one step across a side, in this direction. A ledge is one fence; a thin wall is two.
    void fence(Cell from, Cell to);
    void unfence(Cell from, Cell to);
    std::vector<Fence> fences() const;
    /// Adds a one-way step between any two cells, whose whole cost is `cost`. A repeat replaces it.
    /// `kind`, such as "ladder", is what `closed_links` calls it.
    void link(Cell from, Cell to, double cost, const std::string& kind = {});
    void unlink(Cell from, Cell to);
    std::vector<Link> links() const;

    /// Its named cells, such as an editor's spawn points. They decide no answer, and may lie off the map.
    std::vector<Place> places() const;
    void set_places(const std::vector<Place>& places);

    // Routes and tactics

    /// Checks rules once, for a kind of mover that will ask many times.
    Mover mover(const Rules& rules = {}) const;
    /// The cheapest route.
    Route route(Start from, Goal to, const Rules& rules = {}) const;
    /// A route with a budget, turns, a weapon's reach and so on.
    Route plan(const Query& query, const Rules& rules = {}) const;
    /// What `plan` answers to each query, in order, found on all cores. A bad query spoils only its own answer.
    std::vector<Answer> plan_all(const std::vector<Query>& queries, const Rules& rules = {}) const;
    /// Builds now, on a loading screen say, the index that the first route under these rules would.
    void warm(const Rules& rules = {}) const;
    /// Where a mover can go for this budget.
    Range range(const Start& from, double budget, const Rules& rules = {}) const;
    /// Whether a mover may take one step now and stop there. A step into a trap is allowed, and so is a link.
    bool can_step(const Start& from, Cell to, const Rules& rules = {}) const;
    /// Prices the game's own path, or finds its first step that is not allowed. `steps` are the cells after the start.
    PathCheck check_path(const Start& from, const std::vector<Cell>& steps, const Rules& rules = {}) const;
    /// The `starts` that would have no route if `walls` were walls. If there are none, a tower may be built there.
    /// Units are ignored.
    std::vector<Cell> would_cut_off(const std::vector<Cell>& walls, const std::vector<Cell>& starts, const Goal& to,
                                    const Rules& rules = {}) const;

    // The traffic: many units that walk at once, and never collide

    /// Makes a unit a member, or replaces its settings. Answers with its number, which is its place among the poses.
    int join(const std::string& unit, const Joining& joining = {}, const Rules& rules = {});
    /// Makes a member an obstacle again, once the step under way is done.
    void leave(const std::string& unit);
    /// Replaces a member's order, unless the map has no way. Other units are never the reason.
    Reply go(const std::string& unit, Goal to);
    /// The same, with any kind of order.
    Reply obey(const std::string& unit, const TrafficOrder& order);
    /// Sends several members, which gather round the goal. Answers with the reply of each. After an Error, none goes.
    std::vector<Reply> go_all(const std::vector<std::string>& units, Goal to);
    std::vector<Reply> obey_all(const std::vector<std::string>& units, const TrafficOrder& order);
    /// Ends a member's order. It rests where the step under way ends.
    void stop(const std::string& unit);
    /// In cells a second, from its next step on.
    void set_speed(const std::string& unit, double speed);
    /// What a member has left for the steps that have not begun. None is unlimited.
    void set_stamina(const std::string& unit, Optional<double> left);
    /// Turns a member, until its next step.
    void set_facing(const std::string& unit, Direction facing);
    /// Moves all members for so many seconds, up to 3600, and tells what happened, in order.
    std::vector<TrafficEvent> tick(double seconds);
    /// The same, in place of what `events` held, whose memory is used again.
    void tick(double seconds, std::vector<TrafficEvent>& events);
    /// How many members are in a step, or have somewhere to go. At 0, nothing moves until the game does something.
    int walking() const;
    /// The sum of the ticks, in seconds, rounded to a microsecond.
    double traffic_time() const;
    /// In order of number.
    std::vector<Member> members() const;
    Optional<Member> member(const std::string& unit) const;
    /// All that drawing the members takes, by their numbers: in cells, or in the pixels of a space.
    std::vector<Pose> poses(Optional<Space> space = {}) const;
    /// The same, in place of what `into` held, whose memory is used again.
    void poses(Optional<Space> space, std::vector<Pose>& into) const;

    // Sight, reach and danger

    /// Whether the line between two cells' centres touches no other cell that is opaque or higher than both, and no
    /// thin wall. Of the rules only the size counts. Costs that make a wall of ground, or ground of a wall, are an
    /// Error unless that terrain says whether it is opaque.
    bool in_sight(const Start& from, Cell to, const Rules& rules = {}) const;
    /// All that is in sight within a circle, or so many steps on hexagons. A unit sees from each of its cells.
    Visible view(const Start& from, double radius) const;
    /// The cells and units in reach from where a mover stands. Of the rules only the size and the moves count.
    InReach area(const Start& from, const Reach& reach, const Rules& rules = {}) const;
    /// Each cell, row by row, that one of these enemies can strike after a move of its own.
    std::vector<Threat> danger(const std::vector<Enemy>& enemies) const;
    /// Replaces a layer of penalties with `amount` for each of these enemies that can strike a cell, up to 10,000.
    void set_danger(const std::string& layer, const std::vector<Enemy>& enemies, double amount);

    // Fog of war

    /// Makes the fog of this name show what the viewers see now, and remember what was seen. The first call makes it.
    FogChanges update_fog(const std::string& name, const std::vector<Viewer>& viewers);
    /// A fog as a texture: each cell's Seen, row by row and floor by floor. An unknown fog is an Error.
    std::vector<std::uint8_t> fog(const std::string& name) const;
    Seen seen(const std::string& fog, Cell cell) const;
    /// In order of name.
    std::vector<std::string> fogs() const;
    void remove_fog(const std::string& name);

    // Preparing

    /// Spends time and memory now to make routes under these rules far faster. They cost what they did, though another
    /// of equal cost may be chosen, and stay the cheapest after any edit.
    void prepare(const Rules& rules = {});
    /// Takes on a Preparation, finishing it if need be. Edits made since it began count as edits made after it.
    void adopt(Preparation&& preparation);
    /// Whether a preparation serves these rules now. It stops doing so when the map is resized, or has gained too many
    /// ways through: that is the time to prepare again.
    bool is_prepared(const Rules& rules = {}) const;
    /// Forgets every preparation, and frees its memory.
    void unprepare();

    // Dice boards. Costs, traps and units do not matter to them; walls and fences do.

    /// Walks exactly `steps`. At a fork every allowed way is equally likely; a seed gives the same walk everywhere.
    DiceWalk dice(const Token& token, int steps, std::uint64_t seed) const;
    /// The chance of each cell that dice such as "2d6" can end on, row by row. Empty if the start is blocked.
    std::vector<Landing> odds(const Token& token, const std::string& dice) const;
    /// Every cell that some walk reaches in exactly `steps`, row by row.
    std::vector<Cell> landings(const Token& token, int steps) const;

    // Layouts and pixels

    Layout layout() const;
    /// Hexagons make 6 the default moves.
    void set_layout(const Layout& layout);
    /// The directions in which neighbours share a side: four, or six on a hexagonal map.
    std::vector<Direction> sides() const;
    /// None unless the layout has such a step and both cells are on the map.
    Optional<Cell> neighbour(Cell cell, Direction direction) const;
    /// The cell of floor 0 under a point; `Cell::on` gives another floor's. It may lie off the map.
    Cell cell_at(Point point, Space space) const;
    /// Floors lie over each other, so this and `outline` are the same on each.
    Point centre(Cell cell, Space space) const;
    /// A cell's four or six corners, clockwise as they are seen.
    std::vector<Point> outline(Cell cell, Space space) const;

    // Shapes. Each first grows by `margin` pixels, the mover's radius. Calls that take no floor mean floor 0.

    /// Makes walls, for good, of the cells whose inside the shapes overlap.
    void bake(const std::vector<Shape>& shapes, Space space, double margin = 0);
    void bake_on(int floor, const std::vector<Shape>& shapes, Space space, double margin = 0);
    /// The cells that baking a shape would block.
    std::vector<Cell> cells_under(const Shape& shape, Space space, double margin = 0) const;
    /// Blocks what baking would, until the obstacle is moved or removed.
    ObstacleId add_obstacle(const Shape& shape, Space space, double margin = 0);
    ObstacleId add_obstacle_on(int floor, const Shape& shape, Space space, double margin = 0);
    void move_obstacle(ObstacleId obstacle, const Shape& shape);
    void remove_obstacle(ObstacleId obstacle);
    /// Oldest first.
    std::vector<Obstacle> obstacles() const;
    /// Takes the size and layout that `for_scene` would give. Obstacles stay at their pixels.
    void resize_scene(double width, double height, CellSize size = {});

private:
    TilewayMapInfo info() const { return detail::ask<TilewayMapInfo>(tileway_map_info, raw()); }
};

} // namespace tileway

#include "map_calls.hpp"
