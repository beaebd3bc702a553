#include "duel/view/recording.h"

#include "duel/view/view.h"

// Every playout is kept, and these are also shown move by move.
enum { FIRST_PLAYOUTS = 12, PLAYOUT_PERIOD = 100 };

typedef struct {
    Xray *xray;
    DuelRecording *recording;
} Recorder;

static void add_step(Recorder *recorder, XrayStep step, Tile tile) {
    step.depth = step.kind == DUEL_STEP_MOVE || step.kind == DUEL_STEP_FLOOD;
    step.tile = tile;
    step.from = NO_TILE;
    step.values[0] = recorder->recording->count - 1;
    xray_add(recorder->xray, step);
}

static DuelMoment *add_moment(Recorder *recorder, DuelMoment moment) {
    DuelRecording *recording = recorder->recording;
    recording->moments =
        arena_grow(&recorder->xray->arena, recording->moments, recording->count, sizeof moment);
    recording->moments[recording->count] = moment;
    return &recording->moments[recording->count++];
}

static bool is_landmark(const DuelMoment *moment, const DuelMoment *before) {
    int seat = !moment->line.moves[0];
    if (moment->thought.method == DUEL_BY_PLAYOUTS)
        return moment->thought.tries % PLAYOUT_PERIOD == 0;
    if (moment->glimpse.depth)
        return moment->glimpse.depth != before->glimpse.depth;
    return moment->line.ways[seat][0] != before->line.ways[seat][0];
}

static void record_glimpse(void *watcher, const DuelMind *mind, DuelGlimpse glimpse) {
    Recorder *recorder = watcher;
    const DuelThought *thought = &mind->thought;
    DuelMoment *moment =
        add_moment(recorder, (DuelMoment){duel_mind_line(mind), glimpse, *thought});
    moment->thought.way = NO_DIRECTION;
    Tile head = mind->root.riders[mind->seat].head;
    bool is_first = thought->tries == 1,
         is_over = duel_field_outcome(&mind->field, 0) != OUTCOME_PLAYING;
    bool plays = thought->method == DUEL_BY_PLAYOUTS &&
                 (thought->tries <= FIRST_PLAYOUTS || thought->tries % PLAYOUT_PERIOD == 0);
    bool floods = is_first && !is_over && thought->method != DUEL_BY_FILLING;
    int moves = moment->line.moves[mind->seat];
    for (int move = 1; plays && move < moves; move++)
        add_step(recorder, (XrayStep){DUEL_STEP_MOVE, .values = {0, move, 1}}, head);
    for (int steps = 1; floods && steps < mind->survey.territory.rounds - 1; steps++)
        add_step(recorder, (XrayStep){DUEL_STEP_FLOOD, .values = {0, moves, steps}}, head);
    add_step(recorder,
             (XrayStep){DUEL_STEP_JUDGE, .landmark = !is_first && is_landmark(moment, moment - 1),
                        .values = {0, moves, DUEL_WHOLE_SURVEY}},
             head);
}

static void name_xray(Xray *xray, DuelMethod method, int seat) {
    static const struct {
        const char *title, *landmark;
    } names[DUEL_METHOD_COUNT] = {
        [DUEL_BY_NOTHING] = {"Forced move"},
        [DUEL_BY_CHANCE] = {"Dice"},
        [DUEL_BY_WALLS] = {"Wall following"},
        [DUEL_BY_TERRITORY] = {"Territory count"},
        [DUEL_BY_PLAYOUTS] = {"Monte Carlo tree search", "100th game"},
        [DUEL_BY_SEARCH] = {"Alpha-beta search", "depth"},
        [DUEL_BY_FILLING] = {"Longest walk", "depth"},
    };
    snprintf(xray->title, sizeof xray->title, "%s of player %c", names[method].title,
             duel_digit(seat));
    xray->landmark_name = names[method].landmark;
}

const char *duel_xray(const Scene *scene, Xray *xray) {
    const Mind *mind = scene->mind;
    if (world_is_over(scene->world) || !mind->decided)
        return "There is no move to decide.";
    Recorder recorder = {xray, xray->memory = ARENA_NEW(&xray->arena, DuelRecording)};
    Mind rerun = {mind->brain, mind->seat, .random = mind->random_before, .budget = xray->budget};
    DuelMind *self = rerun.memory = duel_open_mind(&rerun, scene->world);
    self->effort = ((const DuelMind *)mind->memory)->effort;
    self->watch = record_glimpse;
    self->watcher = &recorder;
    rerun.brain->choose(&rerun, scene->world);
    xray->budget = rerun.budget;

    name_xray(xray, self->thought.method, mind->seat);
    add_moment(&recorder, (DuelMoment){self->thought.expected, .thought = self->thought});
    add_step(&recorder,
             (XrayStep){DUEL_STEP_CHOICE, .landmark = true,
                        .values = {0, DUEL_LONGEST_LINE, DUEL_WHOLE_SURVEY}},
             self->root.riders[mind->seat].head);
    arena_free(&rerun.scratch);
    return NULL;
}
