// With exceptions switched off, bad input prints its message and aborts.

#include <csignal>
#include <tileway.hpp>

int main() {
    std::signal(SIGABRT, [](int) {
        std::fputs("aborted\n", stderr);
        std::_Exit(0);
    });
    tileway::Map(2, 2).set({5, 5}, "#");
}
