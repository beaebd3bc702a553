#include "lemmings/view/view.h"

// Worth about half a millisecond, since a preview may be redone for every frame.
enum { OUTLOOK_EFFORT = 40000 };

void lemmings_open_view(const World *world, View *view) {
    const LemmingsState *colony = world->self;
    LemmingsView *preview = view->memory = ARENA_NEW(&view->arena, LemmingsView);
    preview->facing = FACING_RIGHT;
    preview->company = ARENA_ARRAY(&view->arena, uint8_t, size_area(colony->cave.size));
    preview->rerun.past = colony_new(world->level, &view->arena, &view->arena);
    future_open(&preview->as_is, world->level, &view->arena);
    future_open(&preview->with_job, world->level, &view->arena);

    Body first = march_landing(&colony->cave, body_at(colony->hatches[0], FACING_RIGHT, 0));
    view->cursor = size_contains(colony->cave.size, body_point(first)) ? body_point(first)
                                                                       : colony->hatches[0];
    for (int skill = SKILL_COUNT - 1; skill >= 0; skill--)
        if (colony->ledger->stock[skill] > 0)
            view->tool = skill;
}

void lemmings_look_ahead(LemmingsView *preview, Future *future, const LemmingsState *colony) {
    budget_begin(&preview->budget, OUTLOOK_EFFORT, OUTLOOK_EFFORT);
    future_begin(future, colony, &preview->budget);
}

LemmingsView *lemmings_view(const World *world, const View *view) {
    LemmingsView *preview = view->memory;
    if (preview->revision != world->revision)
        preview->as_is_foreseen = preview->foreseen = preview->rerun.valid = false;
    preview->revision = world->revision;
    return preview;
}

const Future *lemmings_outlook(const World *world, const View *view) {
    LemmingsView *preview = lemmings_view(world, view);
    if (!preview->as_is_foreseen) {
        preview->as_is_foreseen = true;
        lemmings_look_ahead(preview, &preview->as_is, world->self);
        while (future_advance(&preview->as_is))
            continue;
    }
    return &preview->as_is;
}

// The inspected lemming, or else the latest worker, or else the eldest that is out.
Point lemmings_focus(const World *world, const View *view) {
    const LemmingsState *colony = world->self;
    int first_choice = view->agent > 0 ? view->agent - 1 : colony->ledger->last_hired;
    if (first_choice >= 0 && first_choice < colony->ledger->released &&
        lemming_is_out(&colony->lemmings[first_choice]))
        return body_point(colony->lemmings[first_choice].body);
    for (int id = 0; id < colony->ledger->released; id++)
        if (lemming_is_out(&colony->lemmings[id]))
            return body_point(colony->lemmings[id].body);
    return view->cursor;
}
