#include "lemmings/view/controls.h"

#include <string.h>

enum { BASH_REACH = 4 }; // a bash pointed at a wall from this far is moved up to it

static Point find_wall(const Cave *cave, Point at, int facing) {
    for (int ahead = 0; ahead <= BASH_REACH; ahead++) {
        int x = at.x + ahead * facing;
        if (!cave_is_foothold(cave, x, at.y))
            break;
        if (cave_is_soft(cave, x + facing, at.y))
            return (Point){x, at.y};
    }
    return at;
}

// People point at the earth that they want dug, but a job is posted where its worker stands. Earth
// that is going to be dug is left alone, so that jobs can be planned along a tunnel.
static Point find_site(const World *world, const View *view, Point at) {
    const Cave *cave = &((const LemmingsState *)world->self)->cave;
    const LemmingsView *preview = view->memory;
    if (!cave_is_solid(cave, at.x, at.y))
        return view->tool == SKILL_BASH ? find_wall(cave, at, preview->facing) : at;
    const Cave *later = &lemmings_outlook(world, view)->colony->cave;
    if (!cave_is_solid(later, at.x, at.y))
        return at;
    if (view->tool == SKILL_BASH && cave_is_foothold(later, at.x - preview->facing, at.y))
        return (Point){at.x - preview->facing, at.y};
    return cave_is_foothold(later, at.x, at.y - 1) ? (Point){at.x, at.y - 1} : at;
}

// The tile of the job that the cursor means, if any.
static Point find_job(const World *world, const View *view, Point at) {
    return colony_job_at(world->self, at) ? at : find_site(world, view, at);
}

static Command enter_at(const World *world, const View *view, Point at) {
    const LemmingsView *preview = view->memory;
    Point site = find_job(world, view, at);
    const Job *job = colony_job_at(world->self, site);
    if (job && !job->is_held)
        return (Command){LEMMINGS_URGE, site};
    return lemmings_post((Skill)view->tool, site, preview->facing);
}

Command lemmings_interpret(const World *world, View *view, Input input) {
    const Ledger *ledger = ((const LemmingsState *)world->self)->ledger;
    LemmingsView *preview = view->memory;
    switch (input.key) {
    case PRESS_ENTER: {
        Command command = enter_at(world, view, input.at);
        view->cursor = command.at;
        return command;
    }
    case PRESS_BACKSPACE: return (Command){LEMMINGS_CANCEL, find_job(world, view, input.at)};
    case 'm': return (Command){LEMMINGS_DISPATCH, .value = (ledger->rule + 1) % DISPATCH_RULES};
    case 'g': return (Command){LEMMINGS_GIVE_UP};
    case '<': return (Command){LEMMINGS_RATE, .value = min_int(ledger->rate + 1, MAX_RATE)};
    case '>': return (Command){LEMMINGS_RATE, .value = max_int(ledger->rate - 1, 1)};
    case 'e': preview->facing = -preview->facing; return (Command){0};
    default: return (Command){0};
    }
}

// Looks for whoever has been hired for the job since the present.
static void note_taker(LemmingsView *preview, const LemmingsState *present) {
    const LemmingsState *colony = preview->with_job.colony;
    for (int id = 0; id < colony->ledger->released && preview->taker == NOBODY; id++) {
        const Hire *hire = &colony->lemmings[id].hire;
        if (point_equal(hire->site, preview->job.at) && hire->skill == preview->job.skill &&
            memcmp(hire, &present->lemmings[id].hire, sizeof *hire) != 0) {
            preview->taker = id;
            preview->hire = *hire;
        }
    }
}

static void foresee_posting(LemmingsView *preview, const LemmingsState *present) {
    Future *future = &preview->with_job;
    Command command = preview->command;
    lemmings_look_ahead(preview, future, present);
    preview->job = lemmings_job_in(command);
    preview->refusal = colony_apply(future->colony, command);
    if (preview->refusal)
        return;
    const Ledger *ledger = future->colony->ledger;
    const LemmingsState *colony = future->colony;
    for (int index = 0; index < ledger->job_count && ledger->job_count > present->ledger->job_count;
         index++)
        if (!colony->jobs[index].is_held) // a falling lemming takes it lower down
            preview->job = colony->jobs[index];
    do
        note_taker(preview, present);
    while (future_advance(future));
}

LemmingsView *lemmings_preview_enter(const World *world, const View *view) {
    LemmingsView *preview = lemmings_view(world, view);
    Command command = enter_at(world, view, view->cursor);
    if (preview->foreseen && command_equal(command, preview->command))
        return preview;
    preview->command = command;
    preview->foreseen = true;
    preview->refusal = NULL;
    preview->taker = NOBODY;
    if (command.action == LEMMINGS_POST)
        foresee_posting(preview, world->self);
    return preview;
}
