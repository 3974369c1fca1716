local check = require("check")
local tileway = require("tileway")

local same, fails, cell, cells = check.same, check.fails, check.cell, check.cells
local tests = {}

function tests.the_first_item_of_the_first_row_is_cell_zero()
    local map = tileway.from_rows({ { 1, 0, 0 }, { 0, "^", 1 } })
    same(map:rows(), { { "#", ".", "." }, { ".", "^", "#" } })
    same(map:terrain({ 0, 0 }), { name = "#", cost = false, trap = false })
    same(map:terrain({ 1, 1 }), { name = "^", cost = 1, trap = true })
    same(map:terrain({ 3, 0 }), nil)
    same(map:info(), { width = 3, height = 2, origin = cell(0, 0), default_moves = 4, index_bytes = 0, floors = 1 })
end

function tests.an_origin_makes_cells_count_from_one()
    local map = tileway.from_rows({ { 0, 1 }, { 0, 0 } })
    map:set_origin({ 1, 1 })
    same(map:route({ 1, 1 }, { 2, 2 }).cells, cells("1,1 1,2 2,2"))
    same(map:cell_at({ 5, 60 }, "cocos2dx"), cell(1, 1))
end

function tests.a_legend_gives_any_value_a_terrain()
    local legend = { [17] = ".", [true] = "#", [false] = "mud" }
    local map = tileway.from_rows({ { 17, false, true } }, legend, { { name = "mud", cost = 2.5 } })
    same(map:rows(), { { ".", "mud", "#" } })
    same(map:route({ 0, 0 }, { 1, 0 }).cost, 2.5)
    same(tileway.from_rows(map:rows(), nil, map:terrains()):to_bytes(), map:to_bytes())
end

function tests.text_may_come_from_windows()
    local map = tileway.from_text("\239\187\191.~\r\n#.\r\n\r\n", { { name = "~", cost = false } })
    same(map:rows(), { { ".", "~" }, { "#", "." } })
end

function tests.edits_can_be_read_back_and_undone()
    local map = tileway.new_map(3, 1)
    map:resize(4, 2)
    map:define({ name = "ice", cost = 0.5, trap = true })
    map:set({ 3, 1 }, "ice")
    same(map:terrain({ 3, 1 }), { name = "ice", cost = 0.5, trap = true })
    map:set_default_moves(8)
    same(map:info().default_moves, 8)

    map:place({ name = "骑士", at = { 0, 0 }, team = "blue", size = 2 })
    map:move_unit("骑士", { 1, 0 })
    local knight = { name = "骑士", at = cell(1, 0), team = "blue", size = 2, solid = true }
    same({ map:unit("骑士"), map:unit_at({ 2, 1 }), map:units() }, { knight, knight, { knight } })
    map:fence({ 0, 0 }, { 0, 1 })
    map:link({ 0, 0 }, { 3, 0 }, 1.5)
    same(map:fences(), { { from = cell(0, 0), to = cell(0, 1) } })
    same(map:links(), { { from = cell(0, 0), to = cell(3, 0), cost = 1.5 } })

    map:remove("骑士")
    map:unfence({ 0, 0 }, { 0, 1 })
    map:unlink({ 0, 0 }, { 3, 0 })
    same({ map:units(), map:fences(), map:links(), map:unit("骑士"), map:unit_at({ 1, 0 }) }, { {}, {}, {} })
end

function tests.copies_stand_alone()
    local map = tileway.from_text(".2\n#.")
    local clone = map:clone()
    local loaded, places = tileway.from_bytes(map:to_bytes({ { name = "exit", cell = { 1, 1 } } }))
    map:set({ 0, 0 }, "#")
    same(clone:rows(), { { ".", "2" }, { "#", "." } })
    same(loaded:rows(), clone:rows())
    same(places, { { name = "exit", cell = cell(1, 1) } })
end

function tests.pixels_follow_the_layout()
    local map = tileway.new_map(3, 2)
    same(map:centre({ 0, 0 }, "cocos2dx"), { x = 16, y = 48 })
    same(map:cell_at({ x = 40.5, y = 10 }, "tiled"), cell(1, 0))
    same(map:outline({ 0, 0 }, "tiled"), cells("0,0 32,0 32,32 0,32"))
    same({ map:neighbour({ 0, 0 }, "down"), map:neighbour({ 0, 0 }, "up") }, { cell(0, 1) })
    map:set_layout({ orientation = "hexagonal", tile_width = 28, hex_side = 16, stagger_index = "even" })
    same(map:layout(), {
        orientation = "hexagonal",
        tile_width = 28,
        tile_height = 32,
        hex_side = 16,
        stagger_axis = "y",
        stagger_index = "even",
    })
    same(#map:sides(), 6)
end

function tests.shapes_block_cells()
    local map = tileway.for_scene({ width = 96, height = 32 })
    local crate = { width = 20, height = 20, offset = { 48, 16 } }
    same(map:cells_under(crate, "cocos2dx"), cells("1,0"))
    same(map:cells_under(crate, "cocos2dx", 10), cells("0,0 1,0 2,0"))

    local id = map:add_obstacle(crate, "cocos2dx")
    same(map:route({ 0, 0 }, { 2, 0 }), nil)
    same(map:obstacles(), { { id = id, outline = tileway.shape_outline(crate) } })
    crate.transform = tileway.transform({ x = 32 })
    map:move_obstacle(id, crate)
    same(map:rows(), { { ".", ".", "#" } })
    map:remove_obstacle(id)
    map:bake({ { kind = "polygon", points = { { 1, 1 }, { 20, 1 }, { 1, 20 } } } }, "cocos2dx")
    same(map:rows(), { { "#", ".", "." } })
    map:resize_scene({ width = 192, height = 32, cell = 32 })
    same(map:info().width, 6)
end

function tests.a_parent_transforms_its_child()
    local own, parent = tileway.transform({ x = 5, scale_y = 2 }), tileway.transform({ y = 1, degrees = 90 })
    same(tileway.compose(own, parent), { a = 0, b = 1, c = -2, d = 0, tx = 0, ty = 6 })
end

function tests.editors_maps_are_read_from_disk_and_from_memory()
    local options = { blocked = { "Walls" } }
    local map, about = tileway.open_map("examples/harbour.tmx", options)
    same(map:terrain({ 3, 0 }).cost, false)
    same(about.places[1], { name = "spawn", cell = cell(0, 0) })
    same(tileway.place_named(about.places, "Ship"), about.places[2].cell)
    same(about.space, "tiled")

    local tmx = check.read("examples/harbour.tmx")
    local tileset = tmx:match("<tileset.*</tileset>")
    tmx = tmx:gsub("<tileset.*</tileset>", '<tileset firstgid="1" source="tiles.tsx"/>')
    same(tileway.read_map("harbour.tmx", tmx, options, { ["tiles.tsx"] = tileset }):rows(), map:rows())
    fails("tiles.tsx", tileway.read_map, "harbour.tmx", tmx, { tile_shapes = true })
    fails("nowhere.tmx", tileway.open_map, "nowhere.tmx")
end

function tests.new_terrains_are_numbered_alike_in_every_lua()
    local map = tileway.read_map("map.txt", "zyx", { costs = { z = 2, y = false, x = 3, w = 4 } })
    local terrains = map:terrains()
    same({ terrains[#terrains - 3].name, terrains[#terrains].name }, { "w", "z" })
end

function tests.a_rules_file_gives_rules()
    local rules = tileway.read_rules(check.read("examples/tactics/rules.json"), "rider")
    local costs = { ["."] = 4, forest = false }
    same(
        rules,
        { costs = costs, pass_allies = true, zone_of_control = true, avoid = {}, ignore = {}, closed_links = {} }
    )
    local cart = tileway.read_rules('{ "size": [2, 1] }')
    same(cart.size, { 2, 1 })
end

function tests.placing_a_unit_again_keeps_what_is_left_out()
    local map = tileway.from_text("...\n...")
    map:place({ name = "a", at = { 0, 0 }, team = "red", size = 2 })
    map:place({ name = "a", at = { 1, 0 } })
    same(map:unit("a"), { name = "a", at = cell(1, 0), team = "red", size = 2, solid = true })
    map:place({ name = "a", at = { 0, 0 }, team = false })
    same(map:unit("a"), { name = "a", at = cell(0, 0), size = 2, solid = true })
end

return tests
