---@meta _
-- The traffic: many units that walk at once, and never collide.

---How to draw a member, as of the last tick.
---@class tileway.MemberPose
---@field x number
---@field y number
---@field floor integer
---@field facing tileway.Direction
---@field activity tileway.Activity

---@class tileway.Map
local Map = {}

---Makes a unit a member of the traffic, or replaces its settings.
---@param unit string
---@param joining? tileway.Joining
---@param rules? tileway.Rules
---@return integer number Its place among the poses, from 1.
function Map:join(unit, joining, rules) end

---Makes a member an obstacle again, once the step under way is done.
---@param unit string
function Map:leave(unit) end

---Replaces the order of a member, or of several, unless the map has no way. Other units are never the reason.
---Of several, those that have a way go, even if others refuse. After an error, none does.
---@param units string|string[]
---@param order tileway.TrafficOrder
---@return true?
---@return (tileway.Reply|table<string, tileway.Reply>)? why For several, the reason of each that refuses, by its name.
function Map:go(units, order) end

---Ends a member's order. It rests where the step under way ends.
---@param unit string
function Map:stop(unit) end

---@param unit string
---@param speed number In cells a second, from its next step on.
function Map:set_speed(unit, speed) end

---@param unit string
---@param stamina? number What is left for the steps that have not begun. Nil is unlimited.
function Map:set_stamina(unit, stamina) end

---Turns a member, until its next step.
---@param unit string
---@param facing tileway.Direction
function Map:set_facing(unit, facing) end

---Moves all members, and tells what happened, in order.
---@param seconds number Up to 3600.
---@param events? tileway.TrafficEvent[] An array to refill and return. The events in it are new tables.
---@return tileway.TrafficEvent[]
function Map:tick(seconds, events) end

---How many members are in a step, or have somewhere to go. At 0, nothing moves until the game does something.
---@return integer
function Map:walking() end

---The sum of the ticks, in seconds, rounded to a microsecond.
---@return number
function Map:traffic_time() end

---In order of number.
---@return tileway.Member[]
function Map:members() end

---@param unit string
---@return tileway.Member?
function Map:member(unit) end

---All that drawing the members takes, by their numbers. A number that is not in use has false.
---@param space? tileway.Space For pixels. By default x and y are in cells.
---@param poses? (tileway.MemberPose|false)[] An array to refill and return. The tables in it are refilled too.
---@return (tileway.MemberPose|false)[]
function Map:poses(space, poses) end
