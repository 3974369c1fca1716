// The traffic, in a game's loop in C.

#include <string.h>
#include <tileway.h>

#include "check.h"

#define OK(call) CHECK((call) == TILEWAY_OK)

static const TilewayText names[] = {"ann", "bob"};

/// Two members at the ends of a corridor with one bay, each sent to the other end.
static TilewayMap* alley(void) {
    const char* text = "##.##\n.....";
    TilewayMap* map = NULL;
    TilewayJoining joining;
    TilewayTrafficOrder order;
    OK(tileway_map_from_text(text, strlen(text), NULL, &map));
    OK(tileway_joining_init(&joining));
    OK(tileway_traffic_order_init(&order));
    joining.speed = 4;
    for (int i = 0; i < 2; ++i) {
        int32_t number = -1;
        TilewayReply reply = TILEWAY_NONE;
        order.to = (TilewayCell){4 - 4 * i, 1, 0};
        OK(tileway_map_place(map, &(TilewayUnit){.name = names[i], .at = {4 * i, 1, 0}, .size = 1}));
        OK(tileway_map_join(map, names[i], &joining, NULL, &number));
        OK(tileway_map_go(map, names[i], &order, &reply));
        CHECK(number == i && reply == TILEWAY_REPLY_ACCEPTED);
    }
    return map;
}

/// Runs frames until all are at rest, and counts the arrivals.
static int play(TilewayMap* map) {
    int32_t walking = 1, arrivals = 0;
    for (int frame = 0; walking > 0; ++frame) {
        TilewayTrafficEvents events;
        CHECK(frame < 1000);
        OK(tileway_map_tick(map, 1.0 / 60, &events));
        for (size_t i = 0; i < events.count; ++i) {
            CHECK(strcmp(events.items[i].unit, names[events.items[i].number]) == 0);
            arrivals += events.items[i].kind == TILEWAY_EVENT_KIND_ARRIVED;
        }
        OK(tileway_map_walking(map, &walking));
    }
    return arrivals;
}

int main(void) {
    TilewayMap* map = alley();
    TilewayNumbers poses;
    CHECK(play(map) == 2);
    OK(tileway_map_poses(map, TILEWAY_NONE, &poses));
    CHECK(poses.count / TILEWAY_POSE_SIZE == 2 && poses.items[0] == 4 && poses.items[TILEWAY_POSE_SIZE] == 0);

    TilewayTrafficOrder order;
    TilewayReplies replies;
    TilewayMembers members;
    OK(tileway_traffic_order_init(&order));
    CHECK(tileway_map_go_all(map, &(TilewayTexts){names, 2}, &order, &replies) == TILEWAY_BAD_ARGUMENT);
    order.to = (TilewayCell){2, 0, 0};
    OK(tileway_map_go_all(map, &(TilewayTexts){names, 2}, &order, &replies));
    CHECK(replies.count == 2 && replies.items[1] == TILEWAY_REPLY_ACCEPTED && play(map) == 2);
    OK(tileway_map_members(map, NULL, &members));
    CHECK(members.count == 2 && members.items[0].home.x == 2 && members.items[1].home.x == 2);
    tileway_free(map);
    return 0;
}
