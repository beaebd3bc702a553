#include "ui/play/rounds/play_seek.h"

#include <inttypes.h>

static bool has_arrived(const Play *play) {
    const Seek *seek = &play->round.seek;
    return session_tick_count(&play->session) >= seek->tick ||
           (seek->stops_at_difference && session_differs(&play->session));
}

static void tell_of_arrival(Play *play) {
    int64_t tick = session_tick_count(&play->session);
    if (!play->round.seek.stops_at_difference) {
        if (!has_arrived(play))
            play_notify(play, INK_GOLD, "The autopilot's game ends at tick %" PRId64 ".", tick);
    } else if (!has_arrived(play)) {
        play_notify(play, INK_GOLD, "The two games are the same to the end.");
    } else if (tick == 0) {
        play_notify(play, INK_GOLD, "The two games differ from the start.");
    } else {
        play_notify(play, INK_GOLD, "The two games first differ here, at tick %" PRId64 ".", tick);
    }
}

static void keep_up(Play *play) {
    if (play_is_race(play))
        chart_record(&play->chart, &play->session);
    play->animation = (Animation){session_tick_count(&play->session)};
    play->screen.changed = true;
}

bool play_seek(Play *play, Microseconds deadline) {
    keep_up(play);
    while (!has_arrived(play) && session_tick_by_autopilot(&play->session)) {
        keep_up(play);
        if (clock_now() >= deadline)
            return false;
    }
    if (!play->screen.cancelling)
        tell_of_arrival(play);
    play->round.seek = (Seek){0};
    return true;
}
