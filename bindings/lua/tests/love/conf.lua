-- A game with no window and no sound, so that it runs on any machine.

require("love").conf = function(game)
    game.modules = { event = true }
end
