-- Runs a script inside LÖVE: `love THIS_FOLDER SCRIPT [ARGUMENT...]`.

local love = require("love")

function love.load(arguments)
    local script = assert(loadfile(table.remove(arguments, 1)))
    script(rawget(_G, "unpack")(arguments))
    love.event.quit()
end
