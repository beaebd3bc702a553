#include "lemmings/view/status.h"

#include <string.h>

#include "engine/picture/paint.h"
#include "lemmings/agents/dispatch.h"

static void write_figure(Pen *pen, const char *label, Style style, int value, int of) {
    pen_print(pen, INK_DIM, "%s ", label);
    pen_print(pen, style, "%d", value);
    pen_print(pen, INK_DIM, "/%d  ", of);
}

// `swift` is a medal's mark and no limit, so it is named, and only while it can be met.
static void write_time(Pen *pen, const Ledger *ledger, int swift) {
    Text mark = text_of(" (swift %d)", swift);
    pen_print(pen, INK_DIM, "time ");
    pen_print(pen, INK_PLAIN, "%d", ledger->tick);
    bool has_mark = ledger->tick <= swift && text_width(mark.text) <= pen_columns_left(pen);
    pen_print(pen, INK_DIM, "%s  ", has_mark ? mark.text : "");
}

static void write_status(Pen *pen, const Ledger *ledger, int swift) {
    if (ledger->gems == 0) // there is no room for both
        write_figure(pen, "out", INK_PLAIN, ledger->released - ledger->saved - ledger->dead,
                     ledger->count);
    write_figure(pen, "home", INK_GREEN | STYLE_BOLD, ledger->saved, ledger->save);
    if (ledger->gems > 0)
        write_figure(pen, "gems", INK_SKY | STYLE_BOLD, ledger->gems - ledger->gems_left,
                     ledger->gems);
    if (ledger->dead > 0)
        pen_print(pen, INK_RED, "lost %d  ", ledger->dead);
    write_time(pen, ledger, swift);
    if (ledger->gems > 0)
        pen_print(pen, INK_DIM, "walked %d", ledger->walked);
}

// Names are cut short only if large stocks would push the last tool off the line.
static void write_tools(Scene *scene, const Ledger *ledger) {
    char stocks[SKILL_COUNT][8] = {{0}};
    int width = 1;
    for (int skill = 0; skill < SKILL_COUNT; skill++) {
        if (ledger->stock[skill] > 0)
            snprintf(stocks[skill], sizeof stocks[skill], ":%d", ledger->stock[skill]);
        width += (int)(strlen("[1 ") + strlen(lemmings_skills[skill].name) + strlen(stocks[skill]));
    }
    scene->tools.crowded = width + SKILL_COUNT > pen_columns_left(&scene->tools);
    int letters = width > pen_columns_left(&scene->tools) ? 3 : 5;
    for (int skill = 0; skill < SKILL_COUNT; skill++)
        paint_tool(&scene->tools, skill, skill == scene->view->tool && !scene->autopilot,
                   ledger->stock[skill] > 0, "%.*s%s", letters, lemmings_skills[skill].name,
                   stocks[skill]);
}

static void write_keys(const LemmingsPicture *picture) {
    Scene *scene = picture->scene;
    const Ledger *ledger = picture->colony->ledger;
    const LemmingsView *preview = scene->view->memory;
    const SkillFacts *skill = &lemmings_skills[scene->view->tool];
    const Job *job = picture->pointed_at;
    Pen *pen = &scene->keys;
    if (job && !job->urgent && !job->is_held)
        pen_key(pen, PRESS_ENTER, "urgent");
    if (job && job->skill != SKILL_GEM)
        pen_key(pen, PRESS_BACKSPACE, "cancel %s", lemmings_skills[job->skill].name);
    if (picture->offer) {
        const char *arrow = preview->facing == FACING_LEFT ? " ←" : " →";
        pen_key(pen, PRESS_ENTER, "%s%s (%d left)", skill->name, skill->directed ? arrow : "",
                ledger->stock[scene->view->tool]);
    }
    if (!scene->autopilot && !job && skill->directed)
        pen_key(pen, 'e', "flip");
    if (!scene->autopilot && ledger->settled)
        pen_key(pen, 'g', "give up");
    pen_key(pen, 'm', "dispatch: %s", dispatch_rule_names[ledger->rule]);
    if (ledger->released < ledger->count)
        pen_key(pen, ledger->rate > 1 ? '>' : '<', "release every %d", ledger->rate);
}

static void write_verdict(const LemmingsPicture *picture) {
    Scene *scene = picture->scene;
    const Ledger *ledger = picture->colony->ledger;
    char *verdict = scene->verdict;
    size_t size = sizeof scene->verdict;
    if (scene->world->now->outcome == OUTCOME_WON && ledger->gems > 0)
        snprintf(verdict, size,
                 "Every gem, and %d home. It took %d ticks and %d step%s to jobs, at a point each.",
                 ledger->saved, ledger->tick, ledger->walked, text_plural(ledger->walked));
    else if (scene->world->now->outcome == OUTCOME_WON)
        snprintf(verdict, size, "%d of %d %s home.", ledger->saved, ledger->count,
                 ledger->saved == 1 ? "is" : "are");
    else if (picture->solver && picture->solver->state == SOLVER_STUMPED)
        snprintf(verdict, size, "The solver tried %d plan%s and found no way to win from here.",
                 picture->solver->attempts, text_plural(picture->solver->attempts));
    else if (ledger->dead > ledger->count - ledger->save)
        snprintf(verdict, size, "%d died, and this level can spare %d.", ledger->dead,
                 ledger->count - ledger->save);
    else if (ledger->saved >= ledger->save)
        snprintf(verdict, size, "%d gem%s left behind.", ledger->gems_left,
                 text_plural(ledger->gems_left));
    else
        snprintf(verdict, size, "%d got home, of the %d needed.", ledger->saved, ledger->save);
}

void lemmings_write_status(const LemmingsPicture *picture) {
    Scene *scene = picture->scene;
    write_status(&scene->status, picture->colony->ledger,
                 level_number(scene->world->level, LEVEL_SWIFT));
    write_tools(scene, picture->colony->ledger);
    if (!world_is_over(scene->world))
        write_keys(picture);
    if (world_is_over(scene->world) || scene->world->now->stalled)
        write_verdict(picture);
}
