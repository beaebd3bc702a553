#include "ui/play/replay/playback.h"

enum { MOST_TICKS_AHEAD = 500, REST_FOR_EACH_THOUGHT = 10 };
#define SLOW_THOUGHT (50 * MILLISECOND)

static bool peek(const Match *match, Event *event) {
    Bookmark here = match->timeline->bookmark;
    return journal_read(&match->timeline->journal, &here, event);
}

// A file never starts a bot, so there is no thinking of one to show.
static bool is_by_the_autopilot(Event event) {
    return event.author == BY_AUTOPILOT && !event.by_bot;
}

void playback_open(Playback *playback, const Match *match) {
    const Journal *journal = &match->timeline->journal;
    *playback = (Playback){.is_on = true, .is_in_step = match->timeline->present == 0};
    Event event;
    for (Bookmark at = journal->start; journal_read(journal, &at, &event);)
        if (event.author != BY_RIVAL)
            playback->ends_on_autopilot = is_by_the_autopilot(event);
}

bool playback_is_at_end(const Match *match) {
    return match->timeline->present == match->timeline->newest;
}

bool playback_shows_autopilot(const Playback *playback, const Match *match) {
    Event event;
    for (Bookmark at = match->timeline->bookmark;
         journal_read(&match->timeline->journal, &at, &event);)
        if (event.author != BY_RIVAL)
            return is_by_the_autopilot(event);
    return playback->ends_on_autopilot;
}

ComingMove playback_coming_move(const Match *match) {
    ComingMove coming = {.seat = match_is_rivals_turn(match) ? 1 : match_persons_seat(match)};
    for (Bookmark at = match->timeline->bookmark;
         coming.ticks < MOST_TICKS_AHEAD &&
         journal_read(&match->timeline->journal, &at, &coming.event);) {
        if (event_is_tick(coming.event))
            coming.ticks++;
        else if (coming.event.command.seat == coming.seat)
            return coming;
    }
    coming.event.command = (Command){0};
    return coming;
}

static bool is_by_a_brain(Event event) {
    return !event.by_bot && (event.author == BY_AUTOPILOT || event.author == BY_RIVAL);
}

// To let the tick pass is a choice like any other.
static bool has_chosen(const Mind *mind, Event event) {
    bool waits = mind->intent.action == NO_ACTION || mind->intent.action == ACTION_WAIT;
    return mind->decided && is_by_a_brain(event) &&
           (event_is_tick(event) ? waits : command_equal(mind->intent, event.command));
}

// Where commands name places, a brain that waits marks what it will do later, and only one that is
// in step can be trusted with that.
bool playback_brain_agrees(const Playback *playback, const Match *match) {
    ComingMove coming = playback_coming_move(match);
    const Mind *mind = &match->minds[coming.seat];
    if (coming.ticks == 0)
        return has_chosen(mind, coming.event);
    Event passing;
    peek(match, &passing);
    passing.command = (Command){0};
    return has_chosen(mind, passing) && (playback->is_in_step || !match->world.game->has_cursor);
}

bool playback_think(Playback *playback, Match *match) {
    Microseconds began = clock_now();
    bool is_fresh = !match->minds[0].decided && !match->minds[1].decided;
    bool is_done = match_think(match);
    if (is_fresh)
        playback->last_thought = clock_now() - began;
    return is_done;
}

// A mind that has not chosen is only told that its plans are void, as when it is not its turn.
static void hold_mind_to(Playback *playback, Mind *mind, Event event) {
    if (has_chosen(mind, event)) {
        mind_commit(mind);
        return;
    }
    if (mind->decided && playback->last_thought > SLOW_THOUGHT)
        playback->rests_until = clock_now() + REST_FOR_EACH_THOUGHT * playback->last_thought;
    playback->is_in_step &= !mind->decided && event_is_tick(event);
    mind_interrupt(mind);
}

// The minds hear of each event as they did in match_tick, so that their plans last as they did.
bool playback_tick(Playback *playback, Match *match) {
    bool has_moved[MOST_SEATS] = {0}, is_asked = true;
    if (playback_is_at_end(match))
        return false;
    for (Event event; peek(match, &event);) {
        bool thinks =
            is_by_the_autopilot(event) && is_asked && clock_now() >= playback->rests_until;
        if (thinks && !playback_think(playback, match))
            return false;
        for (int seat = 0; seat < MOST_SEATS; seat++)
            if (event_is_tick(event) ? !has_moved[seat] : event.command.seat == seat)
                hold_mind_to(playback, &match->minds[seat], event);
        timeline_seek_position(match->timeline, match->timeline->present + 1);
        if (event_is_tick(event))
            break;
        is_asked = game_action(match->world.game, event.command.action)->free;
        has_moved[event.command.seat] = !is_asked;
    }
    return true;
}

// At the start the minds are made anew, with the dice that they had then.
bool playback_jump(Playback *playback, Match *match, int64_t tick) {
    Timeline *timeline = match->timeline;
    bool has_moved = tick >= timeline_last_tick(timeline) && tick > 0
                         ? timeline_seek_position(timeline, timeline->newest)
                         : timeline_seek(timeline, tick);
    if (!has_moved)
        return false;
    playback->is_in_step = match->world.now->tick == 0;
    playback->rests_until = 0;
    match_interrupt(match);
    for (int seat = 0; seat < MOST_SEATS && playback->is_in_step; seat++)
        mind_close(&match->minds[seat]);
    match_set_brain(match, match->autopilot);
    return true;
}
