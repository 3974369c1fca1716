// A tactics move and a dice roll.

#include <iostream>
#include <tileway.hpp>

namespace {

std::ostream& operator<<(std::ostream& out, tileway::Cell cell) {
    return out << '[' << cell.x << ", " << cell.y << ']';
}

void tactics_move() {
    auto map = tileway::Map::from_text(
        "..f....\n"
        "..f.#..\n"
        "..f.#..\n",
        {{"f", 3}});
    map.place("knight", {0, 0}, "blue");
    map.place("orc", {6, 2}, "red");
    const double stamina = 6;

    std::cout << "the knight can reach " << map.range("knight", stamina).cells().size() << " cells\n";

    // It heads for a cell beside the orc, and gets as far as its stamina goes.
    tileway::Order attack;
    attack.to = map.locate("orc");
    attack.reach.within = 1;
    tileway::Walker knight(map, "knight");
    knight.set_speed(4);
    knight.set_stamina(stamina);
    std::cout << "the order is " << name(knight.obey(attack)) << '\n';

    while (knight.is_walking()) {
        for (const tileway::Event& event : knight.tick(1.0 / 60)) {
            if (event.kind != tileway::EventKind::stepped) {
                std::cout << name(event.kind) << " at " << knight.position().to << '\n';
            }
        }
    }
}

void dice_roll() {
    const auto board = tileway::Map::from_text(
        ".....\n"
        ".###.\n"
        ".....\n");
    tileway::Token token(0, 0);
    token.came_from = tileway::Cell(0, 1); // so it sets out clockwise

    const std::uint64_t seed = 7;
    const int steps = tileway::roll("2d6", seed);
    token = board.dice(token, steps, seed).token;
    std::cout << "rolled " << steps << " and landed on " << token.at << '\n';
}

} // namespace

int main() {
    tactics_move();
    dice_roll();
}
