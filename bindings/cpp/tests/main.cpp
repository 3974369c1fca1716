#include "test.hpp"

int main() {
    CHECK(!tests().empty());
    for (const auto& test : tests()) {
        puts(test.first.c_str());
        test.second();
        CHECK(tileway_live_handles() == 0);
    }
}
