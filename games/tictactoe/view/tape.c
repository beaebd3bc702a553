#include "tictactoe/view/tape.h"

#include "tictactoe/view/view.h"

enum { TAPE_FRAMES = 1 << 17 };

typedef struct {
    Tape *tape;
    const Analysis *analysis;
} Recorder;

static void drop_lowest_level(Tape *tape) {
    int deepest = 0, kept = 0;
    for (int i = 0; i < tape->count; i++)
        deepest = max_int(deepest, tape->frames[i].step.ply);
    tape->deepest = deepest - 1;
    for (int i = 0; i < tape->count; i++)
        if (tape->frames[i].step.ply <= tape->deepest)
            tape->frames[kept++] = tape->frames[i];
    tape->count = kept;
}

static void add(Tape *tape, int kind, Phase phase, MinimaxStep step) {
    if (tape->count == TAPE_FRAMES)
        drop_lowest_level(tape);
    if (step.ply <= tape->deepest)
        tape->frames[tape->count++] = (Frame){step, (uint8_t)kind, (uint8_t)phase};
}

static void record(void *watcher, const MinimaxStep *step) {
    const Recorder *recorder = watcher;
    Tape *tape = recorder->tape;
    Phase phase = recorder->analysis->phase;
    if (tape->count == 0 || tape->frames[tape->count - 1].phase != phase)
        add(tape, STEP_BEGIN, phase, (MinimaxStep){.move = NO_MOVE});
    if (!step->down && step->finding.ending == ENDING_CUTOFF) {
        // It belongs with the replies, the last of which caused it.
        MinimaxStep among_replies = *step;
        among_replies.ply++;
        add(tape, STEP_CUTOFF, phase, among_replies);
    }
    add(tape, step->down ? STEP_DOWN : STEP_UP, phase, *step);
}

static void link_frames(Tape *tape) {
    int downs[MOST_TILES + 2] = {NO_FRAME}, ups[MOST_TILES + 2] = {NO_FRAME, NO_FRAME};
    for (int i = 0; i < tape->count; i++) {
        Frame *frame = &tape->frames[i];
        int ply = max_int(1, frame->step.ply);
        if (frame->step.ply == 0)
            ups[ply] = NO_FRAME;
        frame->parent = downs[ply - 1];
        frame->sibling = ups[ply];
        if (frame->kind == STEP_DOWN) {
            downs[ply] = i;
            ups[ply + 1] = NO_FRAME;
        } else if (frame->kind == STEP_UP) {
            ups[ply] = i;
        }
    }
}

static void record_portrayal(Tape *tape) {
    const TictactoeMind *thought = &tape->thought;
    for (int left = tictactoe_portrait_of(thought)->count_steps(thought); left > 0; left--)
        add(tape, STEP_PORTRAYED, PHASE_PLAIN, (MinimaxStep){.move = NO_MOVE});
    add(tape, STEP_CHOICE, PHASE_PLAIN, (MinimaxStep){.move = thought->choice});
}

// With a table of the same size, the search goes node for node as it did.
static void record_search(Tape *tape, Xray *xray) {
    const Analysis *first = tape->thought.analysis;
    Analysis *analysis = tape->thought.analysis = solver_open(&first->largest, false, &xray->arena);
    Recorder recorder = {tape, analysis};
    Move choice = tape->thought.choice;
    analysis->watch = record;
    analysis->watcher = &recorder;
    solver_run(analysis, &first->question, &xray->budget);
    analysis->watch = NULL;
    analysis->watcher = NULL;
    add(tape, STEP_CHOICE, analysis->phase,
        (MinimaxStep){.move = choice, .finding = {analysis->values[choice]}});
}

void tape_record(const TictactoeMind *thought, Xray *xray) {
    Tape *tape = xray->memory = ARENA_NEW(&xray->arena, Tape);
    tape->thought = *thought;
    tape->frames = ARENA_ARRAY(&xray->arena, Frame, TAPE_FRAMES);
    tape->deepest = MOST_TILES + 1;
    if (thought->analysis)
        record_search(tape, xray);
    else
        record_portrayal(tape);
    bool prunes = thought->analysis && thought->analysis->question.method != METHOD_MINIMAX;
    xray->landmark_name = prunes ? "cutoff" : "stage";

    link_frames(tape);
    for (const Frame *frame = tape->frames; frame < tape->frames + tape->count; frame++)
        xray_add(xray, (XrayStep){frame->kind, (uint8_t)min_int(frame->step.ply, UINT8_MAX),
                                  frame->kind != STEP_DOWN && frame->kind != STEP_UP &&
                                      frame->kind != STEP_PORTRAYED,
                                  frame->step.move, NO_TILE});
}
