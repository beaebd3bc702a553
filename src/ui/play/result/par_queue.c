#include "ui/play/result/par_queue.h"

#include "engine/level/level_writer.h"

struct ParJob {
    ParJob *older;
    Rehearsal rehearsal;
    double seconds_left;
    bool needs_quiet; // its search is longer than the time between two ticks of the screen's game
    bool is_claimed;
    Record record;
    Feat feat;
    Arena arena; // which holds the job itself
};

static void drop_newest(ParQueue *queue) {
    ParJob *job = queue->newest;
    Arena arena = job->arena;
    queue->newest = job->older;
    rehearsal_close(&job->rehearsal);
    arena_free(&arena);
}

static void drop_unclaimed(ParQueue *queue) {
    while (queue->newest && !queue->newest->is_claimed)
        drop_newest(queue);
}

static double allow(const ParQueue *queue, double seconds) {
    return queue->most_seconds > 0 ? queue->most_seconds : seconds;
}

// The level is copied through its text, since its file may have changed and its game will end.
Match *par_queue_add(ParQueue *queue, const Match *played) {
    drop_unclaimed(queue);
    Arena arena = {0}, scratch = {0};
    ParJob *job = ARENA_NEW(&arena, ParJob);
    const Level *level = played->world.level;
    LevelSource source = {level->game, level->id, level_write_text(level, &scratch)};
    bool is_open = source.text && rehearsal_open(&job->rehearsal, &source, played->seed,
                                                 ARENA_NEW(&scratch, Problems));
    arena_free(&scratch);
    if (!is_open) {
        arena_free(&arena);
        return NULL;
    }
    job->arena = arena;
    job->seconds_left = allow(queue, PAR_SECONDS);
    job->older = queue->newest;
    queue->newest = job;
    return &job->rehearsal.match;
}

void par_queue_claim(ParQueue *queue, Record record, Feat feat) {
    ParJob *job = queue->newest;
    job->is_claimed = true;
    job->seconds_left = allow(queue, PAR_SECONDS_FOR_A_MEDAL);
    job->feat = feat;
    job->record = record;
    job->record.level = arena_copy_text(&job->arena, record.level);
    job->record.medals = medal_of(job->rehearsal.level.game, MEDAL_PAR)->name;
}

bool par_queue_has_claims(const ParQueue *queue) {
    const ParJob *job = queue->newest;
    return job && (job->is_claimed || job->older);
}

static bool lasts(void *context) {
    const Lull *lull = context;
    const Patience *patience = &lull->patience;
    return clock_now() < lull->end &&
           (!patience->keep_going || patience->keep_going(patience->context));
}

static ParState play_on(ParJob *job, Lull lull) {
    const Moment *now = job->rehearsal.match.world.now;
    int64_t first_tick = now->tick;
    Microseconds limit = clock_now() + (Microseconds)(job->seconds_left * SECOND);
    Lull allowed = {lull.end < limit ? lull.end : limit, lull.patience};
    double began = clock_cpu_seconds();
    if (rehearsal_play(&job->rehearsal, INT64_MAX, (Patience){lasts, &allowed}))
        return PAR_KNOWN;
    // A search that was cut short is not held against it, unless it is the limit that cut it.
    bool is_stuck = now->tick == first_tick;
    if (!is_stuck || clock_now() >= limit)
        job->seconds_left -= clock_cpu_seconds() - began;
    job->needs_quiet = is_stuck && clock_now() >= lull.end;
    return job->seconds_left > 0 ? PAR_WORKING : PAR_TOO_LONG;
}

bool par_queue_work(ParQueue *queue, Lull lull, Progress *progress, Reckoning *on_show) {
    bool is_shown = on_show->par_state == PAR_WORKING;
    if (!is_shown)
        drop_unclaimed(queue);
    ParJob *job = queue->newest;
    if (!job || (job->needs_quiet && lull.end != NEVER))
        return false;
    ParState state = play_on(job, lull);
    if (state == PAR_WORKING)
        return false;
    Feat par = feat_of(&job->rehearsal.match.world);
    bool is_earned = state == PAR_KNOWN && job->is_claimed && feat_matches(job->feat, par);
    if (is_earned)
        progress_record(progress, job->record);
    if (is_shown) {
        on_show->par_state = state;
        on_show->par = par;
        on_show->earned |= is_earned ? MEDAL_BIT(MEDAL_PAR) : 0;
    }
    drop_newest(queue);
    return true;
}

void par_queue_close(ParQueue *queue) {
    while (queue->newest)
        drop_newest(queue);
}
