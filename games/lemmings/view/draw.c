#include "lemmings/view/draw.h"

#include <ctype.h>
#include <string.h>

#include "engine/picture/callout.h"
#include "lemmings/view/controls.h"
#include "lemmings/view/figures.h"
#include "lemmings/view/layers.h"
#include "lemmings/view/next.h"
#include "lemmings/view/panel.h"
#include "lemmings/view/scenery.h"
#include "lemmings/view/status.h"
#include "lemmings/view/why.h"
#include "lemmings/view/words.h"
#include "lemmings/view/xray.h"

enum { MOST_DRAWN_JOBS = MAX_JOBS + MAX_POSTED }; // a longer plan is drawn as its turn comes

static LemmingsPicture compose(Scene *scene) {
    const View *view = scene->view;
    const LemmingsState *colony = scene->world->self;
    LemmingsPicture picture = {scene, colony};
    scene->agents = 1 + colony->ledger->released;
    if (view->agent > AGENT_DISPATCHER && view->agent < scene->agents)
        picture.inspected = &colony->lemmings[view->agent - 1];

    const LemmingsMind *solver = scene->mind->memory;
    bool current = scene->mind->thinking || !scene->mind->interrupted;
    if (solver && current && (scene->autopilot || view->hint || view->agent == AGENT_AUTOPILOT))
        picture.solver = solver;
    if (picture.solver && (scene->autopilot || view->agent == AGENT_AUTOPILOT) &&
        solver->state == SOLVER_SOLVED && solver->briefing.count > 0)
        picture.briefing = &solver->briefing;
    if (scene->autopilot || scene->mind->thinking || scene->xray || world_is_over(scene->world))
        return picture;
    const LemmingsView *preview = lemmings_preview_enter(scene->world, view);
    picture.pointed_at = colony_job_at(colony, preview->command.at);
    if (!picture.pointed_at && !preview->refusal)
        picture.offer = preview;
    return picture;
}

// Those that are posted, and those that the solver is trying or is still to post.
static int list_jobs(const LemmingsPicture *picture, NumberedJob *jobs) {
    const LemmingsState *colony = picture->colony;
    int count = lemmings_list_posted(picture, jobs), posted = count;
    for (const Job *job = colony->jobs; job < colony->jobs + colony->ledger->job_count; job++)
        if (job->skill == SKILL_GEM && job->urgent)
            jobs[count++] = (NumberedJob){*job};
    for (int index = 0; picture->briefing && index < picture->briefing->count; index++) {
        const Errand *errand = &picture->briefing->errands[index];
        if (errand->step >= lemmings_next_step(picture->scene) && count < MOST_DRAWN_JOBS)
            jobs[count++] = (NumberedJob){errand->job, index + 1};
    }
    if (!picture->solver || picture->solver->state != SOLVER_SEARCHING)
        return count;
    const LemmingsPlan *attempt = &picture->solver->tree->attempt;
    for (int step = 0; step < attempt->count && count < MOST_DRAWN_JOBS; step++)
        if (attempt->steps[step].command.action == LEMMINGS_POST)
            jobs[count++] = (NumberedJob){lemmings_job_in(attempt->steps[step].command), ++posted};
    return count;
}

// Of jobs on one tile, the first has its number there and the others carry theirs in their words.
static bool is_behind_another(const NumberedJob *jobs, int count, const NumberedJob *job) {
    for (const NumberedJob *other = jobs; other < jobs + count; other++)
        if (other->number < job->number && point_equal(other->job.at, job->job.at))
            return true;
    return false;
}

// A digit at either end is kept apart from any job's number beside it.
static void draw_label(Board *board, Point at, const char *words) {
    Tag word = scenery_job_word(&(Job){0});
    bool opens = isdigit((unsigned char)words[0]);
    bool closes = isdigit((unsigned char)words[strlen(words) - 1]);
    word =
        tag_labelled(word.glyph, word.style, "%s%s%s", opens ? " " : "", words, closes ? " " : "");
    callout_draw(board, at, &word);
}

// "block, 3 bomb t25": all the jobs on the tile of `first`, or a count of those that do not fit.
static Text name_stack(const NumberedJob *jobs, int count, const NumberedJob *first,
                       bool with_first) {
    enum { MOST_COLUMNS = TAG_COLUMNS - 2 };
    Text own = text_of("%s", with_first ? scenery_job_word(&first->job).label : ""), all = own;
    int others = 0;
    for (const NumberedJob *other = jobs; other < jobs + count; other++) {
        if (other->number <= first->number || !point_equal(other->job.at, first->job.at))
            continue;
        text_append(all.text, sizeof all.text, "%s%d %s", all.text[0] ? ", " : "", other->number,
                    scenery_job_word(&other->job).label);
        others++;
    }
    return text_width(all.text) <= MOST_COLUMNS
               ? all
               : text_of("%s%s+%d more", own.text, with_first ? " " : "", others);
}

// The words go last, so that none hides a number. The next job has the mark's word instead.
static void draw_jobs(const LemmingsPicture *picture) {
    Board *board = &picture->scene->board;
    const NextMark *mark = &picture->scene->next;
    NumberedJob jobs[MOST_DRAWN_JOBS];
    int count = list_jobs(picture, jobs);
    for (const NumberedJob *one = jobs; one < jobs + count; one++) {
        Tag tag = scenery_job_tag(&one->job, one->number);
        scenery_paint_ghost(board, &picture->colony->cave, ghost_of(&one->job));
        if (board_shows(board, one->job.at) && !is_behind_another(jobs, count, one))
            scenery_paint_job(board, one->job.at, &tag);
    }
    for (const NumberedJob *one = jobs; one < jobs + count && !board_is_zoomed_out(board); one++) {
        if (!board_shows(board, one->job.at) || is_behind_another(jobs, count, one))
            continue;
        Text words =
            name_stack(jobs, count, one, !mark->is_set || !point_equal(mark->at, one->job.at));
        if (words.text[0])
            draw_label(board, one->job.at, words.text);
    }
}

static void draw_work_left(Board *board, const LemmingsState *colony) {
    for (const Lemming *one = colony->lemmings; one < colony->lemmings + colony->ledger->released;
         one++)
        if (one->role == ROLE_WORKING)
            scenery_paint_ghost(board, &colony->cave,
                                (Ghost){one->hire.skill, one->body, one->strokes});
}

// One that is under way keeps its number, where it began, unless the mark has that number.
static void name_work_under_way(const LemmingsPicture *picture) {
    const NextMark *mark = &picture->scene->next;
    int tick = picture->colony->ledger->tick;
    for (int index = 0; picture->briefing && index < picture->briefing->count; index++) {
        const Errand *errand = &picture->briefing->errands[index];
        Text words = text_of("%d %s", index + 1, lemmings_skills[errand->job.skill].name);
        if (errand->started_at <= tick && tick < errand->finished_at &&
            strcmp(mark->sign, text_of("%d", index + 1).text) != 0)
            draw_label(&picture->scene->board, errand->job.at, words.text);
    }
}

// A person's jobs keep theirs too, while the worker is at it.
static void name_persons_work(const LemmingsPicture *picture) {
    const LemmingsState *colony = picture->colony;
    Board *board = &picture->scene->board;
    for (const Lemming *one = colony->lemmings; one < colony->lemmings + colony->ledger->released;
         one++) {
        if (one->role != ROLE_WORKING || !one->turn || !board_shows(board, one->hire.site))
            continue;
        draw_label(board, one->hire.site,
                   text_of("%d %s", one->turn, lemmings_skills[one->hire.skill].name).text);
    }
}

// The board scrolls only once the chosen lemming has left it.
static void keep_in_view(LemmingsView *preview, const Board *board, const Lemming *chosen) {
    Rect visible = board->visible;
    preview->has_focus = chosen && lemming_is_out(chosen);
    if (preview->has_focus && board_shows(board, body_point(chosen->body)))
        preview->focus = (Point){visible.x + visible.width / 2, visible.y + visible.height / 2};
    else if (preview->has_focus)
        preview->focus = body_point(chosen->body);
}

void lemmings_draw(Scene *scene) {
    LemmingsPicture picture = compose(scene);
    const LemmingsState *colony = picture.colony;
    Board *board = &scene->board;
    lemmings_write_status(&picture);
    if (scene->xray) {
        lemmings_draw_xray(scene);
        return;
    }
    scenery_paint_cave(board, &colony->cave, scene->world->level);
    if (!lemmings_write_next(&picture))
        lemmings_write_why(&picture);
    draw_work_left(board, colony);
    if (picture.offer && !scene->next.is_set)
        scenery_paint_ghost(board, &colony->cave, ghost_of(&picture.offer->job));
    lemmings_draw_layers(&picture);
    draw_jobs(&picture);
    name_work_under_way(&picture);
    if (!scene->autopilot && !picture.briefing && !board_is_zoomed_out(board))
        name_persons_work(&picture);
    LemmingsView *preview = scene->view->memory;
    figures_paint_colony(board, colony, picture.chosen, preview->company);
    keep_in_view(preview, board, picture.chosen);
    lemmings_write_panel(&picture);
}
