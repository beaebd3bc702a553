#include "lemmings/view/next.h"

#include <string.h>

#include "engine/picture/next.h"
#include "engine/picture/route.h"
#include "lemmings/view/glyphs.h"
#include "lemmings/view/scenery.h"
#include "lemmings/view/words.h"

enum { LONGEST_MARCH = 200, FULL_LINE = 78, TWO_LINES = 128 }; // the last allows for wrapping

static bool has_full_lines(const LemmingsPicture *picture) {
    return picture->scene->why.area.width >= FULL_LINE;
}

// In every sentence, {1} is the chosen lemming and {2} the place of a death. `more` is left out
// where it would be cut short, as in a race.
static void say(LemmingsPicture *picture, const char *what, const char *why, const char *more) {
    const Glyph *doom = &lemmings_glyphs[LOOK_DOOM];
    const Tag tags[] = {words_chosen(), tag_labelled(doom, doom->style, "×")};
    bool has_more = more[0] && has_full_lines(picture) &&
                    strlen(what) + strlen(why) + strlen(more) <= TWO_LINES;
    next_say(picture->scene, tags, "%s, because %s.%s%s", what, why, has_more ? " " : "",
             has_more ? more : "");
}

static void mark_job(Scene *scene, const Job *job, int number) {
    if (job->skill == SKILL_GEM)
        next_mark(scene, job->at, "$", "gem");
    else
        next_mark(scene, job->at, text_of("%d", number).text, scenery_job_word(job).label);
}

// The solver

// A hint does not show the later jobs, so it does not name them.
static Text explain_chain(const LemmingsPicture *picture, Loss loss) {
    if (!loss.unreached || !picture->briefing || !has_full_lines(picture))
        return text_of("otherwise %s", words_loss(loss).text);
    return text_of("otherwise nobody could reach job %d, and %s", loss.unreached,
                   words_loss(loss).text);
}

// Also shows the death that the job prevents.
static Text explain_need(const LemmingsPicture *picture, const Errand *errand) {
    Board *board = &picture->scene->board;
    Loss loss = errand->loss;
    if (loss.kind == LOSS_NONE)
        return text_of("it is in the first plan that won");
    if (loss.kind != LOSS_LIVES || !end_is_death(loss.end))
        return explain_chain(picture, loss);
    board_put(board, loss.at, &lemmings_glyphs[LOOK_DOOM]);
    for (int height = 1; height <= loss.drop; height++)
        board_put(board, (Point){loss.at.x, loss.at.y - height}, &lemmings_glyphs[LOOK_FALL]);
    if (loss.is_the_worker && loss.end == FATE_SPLAT)
        return text_of("the drop to {2} would kill it%s",
                       loss.count > 1 ? text_of(" and %d more", loss.count - 1).text : "");
    if (!has_full_lines(picture))
        return text_of("otherwise %s would die at {2}", words_count(loss.count, "lemming").text);
    return text_of("%s at {2}", explain_chain(picture, loss).text);
}

// The number of the unfinished errand without which nobody would get to this one, or 0.
static int find_opener(const LemmingsPicture *picture, const Errand *errand) {
    const Errand *first = picture->briefing->errands;
    for (const Errand *other = first; other < errand; other++)
        if (other->loss.unreached == errand - first + 1 &&
            other->finished_at > picture->colony->ledger->tick)
            return (int)(other - first) + 1;
    return 0;
}

static Text explain_worker(const LemmingsPicture *picture, const Errand *errand) {
    const LemmingsState *colony = picture->colony;
    const Job *job = colony_job_at(colony, errand->job.at);
    if (errand->job.posted > colony->ledger->tick)
        return text_of(errand->must_wait ? "Posted at once, it would lose."
                                         : "The job is not posted yet.");
    if (!job)
        return text_of("The job is being posted.");
    if (job->worker == NOBODY && errand->hire.reason == CHOSEN_IN_PASSING)
        return text_of("Its own work will lead it there.");
    if (job->worker == NOBODY && find_opener(picture, errand))
        return text_of("It waits for job %d to open the way.", find_opener(picture, errand));
    if (job->worker == NOBODY)
        return text_of("No worker yet: %s.", words_vacancy(picture, job).text);
    if (job->worker != errand->worker)
        return text_of("It will take over.");
    return text_of("Chosen since %s.", words_hiring(&colony->lemmings[job->worker].hire));
}

// A job with no work in it still turns its worker.
static const char *name_deed(const Errand *errand) {
    bool is_instant = lemmings_skills[errand->job.skill].stroke_ticks == 0;
    if (is_instant || errand->finished_at > errand->started_at)
        return words_deeds[errand->job.skill];
    return errand->job.facing == FACING_LEFT ? "only turns left" : "only turns right";
}

// The mark covers a worker that is already there.
static Text describe_errand(const LemmingsPicture *picture, const Errand *errand) {
    const char *deed = name_deed(errand);
    Text wait = words_count(errand->started_at - picture->colony->ledger->tick, "tick");
    if (!point_equal(body_point(picture->chosen->body), errand->job.at))
        return text_of("lemming {1} %s at {} in %s", deed, wait.text);
    return text_of("the %s %s at {} in %s",
                   lemming_is_blocker(picture->chosen) ? "blocker" : "lemming", deed, wait.text);
}

// The first errand that is still to start, of anyone's or of the inspected lemming's.
static bool tell_errand(LemmingsPicture *picture) {
    const LemmingsState *colony = picture->colony;
    for (int index = 0; picture->briefing && index < picture->briefing->count; index++) {
        const Errand *errand = &picture->briefing->errands[index];
        if (errand->started_at <= colony->ledger->tick || errand->worker == NOBODY ||
            (picture->inspected && picture->inspected != &colony->lemmings[errand->worker]))
            continue;
        picture->chosen = &colony->lemmings[errand->worker];
        mark_job(picture->scene, &errand->job, index + 1);
        say(picture, describe_errand(picture, errand).text, explain_need(picture, errand).text,
            explain_worker(picture, errand).text);
        return true;
    }
    return false;
}

static void hint_at_errand(LemmingsPicture *picture, const Errand *errand, Text when) {
    Scene *scene = picture->scene;
    const Job *job = &errand->job;
    const LemmingsView *preview = scene->view->memory;
    const char *way = job->facing == FACING_LEFT ? " facing left" : " facing right";
    bool directed = lemmings_skills[job->skill].directed;
    scenery_paint_ghost(&scene->board, &picture->colony->cave, ghost_of(job));
    int number = (int)(errand - picture->solver->briefing.errands) + 1;
    next_mark(scene, job->at, picture->briefing ? text_of("%d", number).text : "+",
              scenery_job_word(job).label);
    if (errand->worker != NOBODY)
        picture->chosen = &picture->colony->lemmings[errand->worker];
    Text need = explain_need(picture, errand);
    say(picture,
        text_of("%spost %s at {}%s%s", when.text, lemmings_skills[job->skill].name,
                directed ? way : "", directed && job->facing != preview->facing ? " (e flips)" : "")
            .text,
        need.text, text_of("The plan saves %d.", picture->solver->verdict.saved).text);
}

static bool needs_stock_of(const LemmingsPicture *picture, Skill skill, int next) {
    const LemmingsPlan *plan = &picture->solver->plan;
    int wanted = 0;
    for (const PlanStep *step = plan->steps + next; step < plan->steps + plan->count; step++)
        wanted += step->command.action == LEMMINGS_POST && step->command.value == (int)skill;
    return wanted > picture->colony->ledger->stock[skill];
}

static void hint_at_cancelling(LemmingsPicture *picture, const Job *job, int next) {
    const char *skill = lemmings_skills[job->skill].name;
    next_mark(picture->scene, job->at, "-", "cancel");
    say(picture, text_of("cancel your %s job at {} with Backspace", skill).text,
        needs_stock_of(picture, job->skill, next)
            ? text_of("the plan that wins needs that %s for another job", skill).text
            : "the plan that wins fails while it stands",
        "");
}

static void hint_at_rate(LemmingsPicture *picture, int rate, Text when) {
    const Ledger *ledger = picture->colony->ledger;
    bool is_faster = rate < ledger->rate;
    next_mark(picture->scene, picture->colony->hatches[0], is_faster ? ">" : "<",
              is_faster ? "faster" : "slower");
    say(picture,
        text_of("%spress %s from {}", when.text,
                is_faster ? "> to release faster" : "< to release more slowly")
            .text,
        ledger->gems ? "the plan then scores more" : "the plan that wins needs that spacing", "");
}

// False if the plan has no step left.
static bool tell_hint(LemmingsPicture *picture) {
    Scene *scene = picture->scene;
    const LemmingsMind *solver = picture->solver;
    int next = lemmings_next_step(scene);
    if (next == solver->plan.count)
        return false;
    PlanStep step = solver->plan.steps[next];
    int wait = step.tick - picture->colony->ledger->tick;
    Text when = wait > 0 ? text_of("in %s, ", words_count(wait, "tick").text) : (Text){""};
    for (int index = 0; index < solver->briefing.count; index++)
        if (solver->briefing.errands[index].step == next)
            hint_at_errand(picture, &solver->briefing.errands[index], when);
    const Job *job = colony_job_at(picture->colony, step.command.at);
    if (step.command.action == LEMMINGS_RATE)
        hint_at_rate(picture, step.command.value, when);
    else if (step.command.action == LEMMINGS_CANCEL && job)
        hint_at_cancelling(picture, job, next);
    return true;
}

// The dispatcher's workers

// Work that is under way may yet spoil a route.
static bool is_ground_changing(const LemmingsState *colony) {
    for (const Lemming *one = colony->lemmings; one < colony->lemmings + colony->ledger->released;
         one++)
        if (one->role == ROLE_WORKING && !lemming_is_blocker(one) && one->hire.skill != SKILL_GEM)
            return true;
    return false;
}

static void tell_assigned(LemmingsPicture *picture, const Lemming *worker) {
    const Job *job = colony_job_of(picture->colony, worker);
    int steps = worker->route.length;
    bool is_known =
        steps > 0 && worker->hire.steps <= ROUTE_STEPS && !is_ground_changing(picture->colony);
    picture->chosen = worker;
    mark_job(picture->scene, job, lemmings_job_number(picture, job));
    say(picture, text_of("lemming {1} %s at {}", words_deeds[job->skill]).text,
        job->skill == SKILL_GEM ? "a win needs every gem" : "that job is posted",
        text_of("Chosen since %s; %s to go.", words_hiring(&worker->hire),
                is_known ? words_count(steps, "step").text : "some way")
            .text);
}

static void tell_working(LemmingsPicture *picture, const Lemming *worker) {
    const LemmingsState *colony = picture->colony;
    const SkillFacts *skill = &lemmings_skills[worker->hire.skill];
    Ghost ghost = {worker->hire.skill, worker->body, worker->strokes};
    bool moves = (skill->tunnels || ghost.skill == SKILL_BUILD) &&
                 skill_ghost_advance(&colony->cave, &ghost);
    Text why = text_of("its job is not finished"), sign = {"*"};
    for (int index = 0; picture->briefing && index < picture->briefing->count; index++) {
        const Errand *errand = &picture->briefing->errands[index];
        if (errand->worker == colony_id(colony, worker) &&
            errand->started_at <= colony->ledger->tick &&
            colony->ledger->tick < errand->finished_at) {
            why = explain_need(picture, errand);
            sign = text_of("%d", index + 1);
        }
    }
    picture->chosen = worker;
    next_mark(picture->scene,
              moves ? ghost.stroke.tiles[0]
                    : point_step(body_point(worker->body), worker->body.y > 0 ? NORTH : SOUTH),
              sign.text, skill->name);
    say(picture,
        ghost.skill == SKILL_BOMB
            ? "lemming {1} blows up beside {}"
            : text_of("lemming {1} goes on %s %s {}", skill->doing, moves ? "at" : "beside").text,
        why.text, "");
}

// A job on the screen goes before any off it, so that the board need not keep scrolling.
static int remoteness(const Board *board, const Lemming *worker) {
    bool is_seen =
        board_shows(board, worker->hire.site) && board_shows(board, body_point(worker->body));
    return worker->route.length + (is_seen ? 0 : ROUTE_STEPS + 1);
}

// Whoever has the least way left to a job, or else anyone at work on the ground.
static bool tell_workers(LemmingsPicture *picture) {
    const LemmingsState *colony = picture->colony;
    const Board *board = &picture->scene->board;
    const Lemming *nearest = NULL, *working = NULL;
    for (const Lemming *one = colony->lemmings; one < colony->lemmings + colony->ledger->released;
         one++) {
        if (one->role == ROLE_ASSIGNED &&
            (!nearest || remoteness(board, one) < remoteness(board, nearest)))
            nearest = one;
        if (one->role == ROLE_WORKING && !lemming_is_blocker(one) && one->hire.skill != SKILL_GEM)
            working = one;
    }
    if (nearest)
        tell_assigned(picture, nearest);
    else if (working)
        tell_working(picture, working);
    return nearest || working;
}

// The first job without a worker, if the forecast has it done.
static bool tell_vacancy(LemmingsPicture *picture) {
    const LemmingsState *colony = picture->colony;
    const Ledger *ledger = colony->ledger;
    const Job *job = colony->jobs, *end = job + ledger->job_count;
    while (job < end && colony_job_at(lemmings_forecast(picture)->colony, job->at))
        job++;
    if (job == end)
        return false;
    Text more = {""};
    if (job->skill == SKILL_GEM && ledger->tick < ledger->whistle)
        more =
            text_of("Work starts in %s.", words_count(ledger->whistle - ledger->tick, "tick").text);
    mark_job(picture->scene, job, lemmings_job_number(picture, job));
    say(picture,
        text_of("the %s at {} waits for a worker", job->skill == SKILL_GEM ? "gem" : "job").text,
        words_vacancy(picture, job).text, more.text);
    return true;
}

// The marchers

// Drawn only if a march over the cave as it stands does end there.
static void draw_march(Board *board, const Cave *cave, Body body, Point end) {
    Tile tiles[LONGEST_MARCH];
    for (int count = 0; count < LONGEST_MARCH && size_contains(cave->size, body_point(body));) {
        tiles[count++] = tile_of(cave->size, body_point(body));
        if (march_fate(cave, body) != FATE_ALIVE) {
            route_draw(board, tiles, point_equal(body_point(body), end) ? count : 0,
                       &lemmings_glyphs[LOOK_ROUTE]);
            return;
        }
        body = march_step(cave, body);
    }
}

static Text explain_march(const LemmingsPicture *picture, int end) {
    const LemmingsMind *solver = picture->solver;
    if (end == FATE_HOME)
        return text_of(picture->colony->ledger->job_count ? "its march leads there"
                                                          : "the way is open and it needs no job");
    if (solver && solver->state == SOLVER_STUMPED)
        return text_of("the solver tried %s and found no way to win",
                       words_count(solver->attempts, "plan").text);
    return text_of(end_is_death(end) ? "no job saves it" : "it has no job");
}

static void tell_marcher(LemmingsPicture *picture, const Lemming *lemming) {
    Scene *scene = picture->scene;
    const LemmingsState *colony = picture->colony;
    const Future *future = lemmings_forecast(picture);
    int id = colony_id(colony, lemming), end = future_end_of(future, id);
    const Lemming *later = &future->colony->lemmings[id];
    Text outlook = words_outlook(colony, future);
    picture->chosen = lemming;
    if (later->role != ROLE_GONE) {
        Body next = march_step(&colony->cave, lemming->body);
        bool is_out = lemming_is_out(lemming);
        next_mark(scene,
                  is_out ? colony_last_tile(colony, &(Lemming){next})
                         : colony->hatches[id % colony->hatch_count],
                  "→", NULL);
        say(picture,
            is_out ? "lemming {1} marches on by {}" : "a lemming drops from the hatch at {}",
            explain_march(picture, end).text, text_of("Of those left, %s.", outlook.text).text);
        return;
    }
    Point at = colony_last_tile(colony, later);
    if (lemming_is_out(lemming) && view_shows(scene->view, LAYER_PATHS))
        draw_march(&scene->board, &colony->cave, lemming->body, at);
    next_mark(scene, at, end == FATE_HOME ? "E" : "×", end == FATE_HOME ? "exit" : "dies");
    say(picture,
        text_of("lemming {1} %s at {} in %s", words_ends[end].one,
                words_count(later->left_at - colony->ledger->tick, "tick").text)
            .text,
        explain_march(picture, end).text, text_of("Of those left, %s.", outlook.text).text);
}

// The first to get home or die, or else the eldest that is left. NULL if all are gone or blocking.
static const Lemming *find_leader(const LemmingsPicture *picture) {
    const LemmingsState *colony = picture->colony;
    const Lemming *later = lemmings_forecast(picture)->colony->lemmings, *leader = NULL;
    int32_t soonest = NOT_EVER;
    for (int id = 0; id < colony->ledger->count; id++) {
        const Lemming *lemming = &colony->lemmings[id];
        int32_t leaves_at = later[id].role == ROLE_GONE ? later[id].left_at : NOT_EVER;
        if (lemming->role != ROLE_GONE && !lemming_is_blocker(lemming) &&
            (!leader || leaves_at < soonest)) {
            leader = lemming;
            soonest = leaves_at;
        }
    }
    return leader;
}

static void tell_lemming(LemmingsPicture *picture, const Lemming *lemming) {
    if (lemming->role == ROLE_GONE)
        pen_say(&picture->scene->why, INK_PLAIN, NULL, "This lemming is %s.",
                lemming->fate == FATE_HOME ? "home" : "dead");
    else if (lemming->role == ROLE_WORKING)
        tell_working(picture, lemming);
    else if (lemming->role == ROLE_ASSIGNED &&
             (lemming->hire.skill == SKILL_GEM || !tell_errand(picture)))
        tell_assigned(picture, lemming);
    else if (lemming->role != ROLE_ASSIGNED && !tell_errand(picture))
        tell_marcher(picture, lemming);
}

// False if there is more to say than how the search stands.
static bool tell_search(Scene *scene, const LemmingsMind *solver) {
    bool ends_there =
        solver->state == SOLVER_STUMPED && (!scene->autopilot || world_is_over(scene->world));
    if (solver->state == SOLVER_SEARCHING)
        pen_say(&scene->why, INK_PLAIN, NULL,
                "Trying plan %d in the real rules. The best so far saves %d.",
                solver->tree->attempts, solver->tree->verdict.saved);
    else if (ends_there)
        pen_say(&scene->why, INK_RED, NULL,
                "The solver tried %s and found no way to win from here.",
                words_count(solver->attempts, "plan").text);
    return solver->state == SOLVER_SEARCHING || ends_there;
}

bool lemmings_write_next(LemmingsPicture *picture) {
    Scene *scene = picture->scene;
    if (picture->solver && tell_search(scene, picture->solver))
        return true;
    if (world_is_over(scene->world) || !(scene->autopilot || picture->solver || picture->inspected))
        return false;
    if (!scene->autopilot && picture->solver && tell_hint(picture))
        return true;
    if (picture->inspected) {
        tell_lemming(picture, picture->inspected);
        return true;
    }
    if ((scene->view->agent == AGENT_DISPATCHER && tell_workers(picture)) || tell_errand(picture) ||
        tell_workers(picture) || tell_vacancy(picture))
        return true;
    const Lemming *leader = find_leader(picture);
    if (leader)
        tell_marcher(picture, leader);
    return leader;
}
