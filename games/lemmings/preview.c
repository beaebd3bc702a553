#include "lemmings/preview.h"

#include <string.h>

#include "lemmings/dispatch.h"

// Worth about half a millisecond, since a preview may be redone for every frame.
enum { OUTLOOK_EFFORT = 40000 };
enum { BASH_REACH = 4 }; // a bash pointed at a wall from this far is moved up to it

void lemmings_open_view(const World *world, View *view) {
    const Colony *colony = world->self;
    Preview *preview = view->memory = ARENA_NEW(&view->arena, Preview);
    preview->facing = FACING_RIGHT;
    preview->company = ARENA_ARRAY(&view->arena, uint8_t, size_area(colony->cave.size));
    preview->rerun.past = colony_new(world->level, &view->arena, &view->arena);
    lemmings_future_open(&preview->as_is.future, world->level, &view->arena);
    lemmings_future_open(&preview->with_job.future, world->level, &view->arena);

    Body first = march_landing(&colony->cave, body_at(colony->hatches[0], FACING_RIGHT, 0));
    view->cursor = size_contains(colony->cave.size, body_point(first)) ? body_point(first)
                                                                       : colony->hatches[0];
    for (int skill = SKILL_COUNT - 1; skill >= 0; skill--)
        if (colony->ledger->stock[skill] > 0)
            view->tool = skill;
}

static void begin_outlook(Outlook *outlook, const Colony *colony) {
    budget_begin(&outlook->budget, OUTLOOK_EFFORT, OUTLOOK_EFFORT);
    lemmings_future_begin(&outlook->future, colony, &outlook->budget);
}

Preview *lemmings_preview(const World *world, const View *view) {
    Preview *preview = view->memory;
    if (preview->revision != world->revision)
        preview->as_is_foreseen = preview->foreseen = preview->rerun.valid = false;
    preview->revision = world->revision;
    return preview;
}

Preview *lemmings_preview_as_is(const World *world, const View *view) {
    Preview *preview = lemmings_preview(world, view);
    if (!preview->as_is_foreseen) {
        preview->as_is_foreseen = true;
        begin_outlook(&preview->as_is, world->self);
        preview->as_is.complete = lemmings_future_finish(&preview->as_is.future);
    }
    return preview;
}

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
    const Cave *cave = &((const Colony *)world->self)->cave;
    const Preview *preview = lemmings_preview_as_is(world, view);
    if (!cave_is_solid(cave, at.x, at.y))
        return view->tool == SKILL_BASH ? find_wall(cave, at, preview->facing) : at;
    const Cave *later = &preview->as_is.future.colony->cave;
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
    const Preview *preview = view->memory;
    Point site = find_job(world, view, at);
    if (colony_job_at(world->self, site))
        return (Command){LEMMINGS_POST, site, MAKE_URGENT};
    return lemmings_post((Skill)view->tool, site, preview->facing);
}

Command lemmings_interpret(const World *world, View *view, Input input) {
    const Colony *colony = world->self;
    Preview *preview = view->memory;
    switch (input.key) {
    case PRESS_ENTER: {
        Command command = enter_at(world, view, input.at);
        view->cursor = command.at;
        return command;
    }
    case PRESS_BACKSPACE: return (Command){LEMMINGS_CANCEL, find_job(world, view, input.at)};
    case 'm':
        return (Command){LEMMINGS_DISPATCH, .value = (colony->ledger->rule + 1) % DISPATCH_RULES};
    case 'g': return (Command){LEMMINGS_GIVE_UP};
    case '<': return (Command){LEMMINGS_SLOWER};
    case '>': return (Command){LEMMINGS_FASTER};
    case 'e': preview->facing = -preview->facing; return (Command){0};
    default: return (Command){0};
    }
}

// Looks for whoever has been hired for the job since the present.
static void note_taker(Preview *preview, const Colony *present) {
    const Colony *colony = preview->with_job.future.colony;
    for (int id = 0; id < colony->ledger->released && preview->taker == NOBODY; id++) {
        const Hire *hire = &colony->lemmings[id].hire;
        if (point_equal(hire->site, preview->job.at) && hire->skill == preview->job.skill &&
            memcmp(hire, &present->lemmings[id].hire, sizeof *hire) != 0) {
            preview->taker = id;
            preview->hire = *hire;
        }
    }
}

static void foresee_posting(Preview *preview, const Colony *present) {
    Future *future = &preview->with_job.future;
    Command command = preview->command;
    begin_outlook(&preview->with_job, present);
    preview->job = (Job){command.at, .skill = (uint8_t)command.value, (int8_t)command.option};
    preview->refusal = colony_apply(future->colony, command);
    if (preview->refusal)
        return;
    const Ledger *ledger = future->colony->ledger;
    if (ledger->job_count > present->ledger->job_count) // a falling lemming takes it lower down
        preview->job = future->colony->jobs[ledger->job_count - 1];
    do
        note_taker(preview, present);
    while (lemmings_future_advance(future));
    preview->with_job.complete = ledger->settled;
}

Preview *lemmings_preview_enter(const World *world, const View *view) {
    Preview *preview = lemmings_preview_as_is(world, view);
    Command command = enter_at(world, view, view->cursor);
    if (preview->foreseen && memcmp(&command, &preview->command, sizeof command) == 0)
        return preview;
    preview->command = command;
    preview->foreseen = true;
    preview->refusal = NULL;
    preview->taker = NOBODY;
    if (command.value != MAKE_URGENT)
        foresee_posting(preview, world->self);
    return preview;
}

bool lemmings_rerun(Rerun *rerun, const Colony *colony, const Hire *hire) {
    if (rerun->valid && memcmp(hire, &rerun->hire, sizeof *hire) == 0)
        return true;
    rerun->hire = *hire;
    colony_copy(rerun->past, colony);
    rerun->valid = cave_roll_back(&rerun->past->cave, hire->edits);
    if (rerun->valid) {
        Flood *flood = dispatcher_flood(rerun->past);
        flood_from_job(flood, hire->site, hire->mixes);
        if (hire->steps == BFS_UNREACHED)
            flood_fill(flood);
        else
            flood_find_body(flood, hire->from);
    }
    return rerun->valid;
}
