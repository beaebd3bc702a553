#include "stealth/view/plan_xray.h"

#include "engine/picture/paint.h"
#include "engine/picture/route.h"
#include "stealth/rules/commands.h"
#include "stealth/view/glyphs.h"
#include "stealth/view/house.h"
#include "stealth/view/layers.h"
#include "stealth/view/plan_words.h"
#include "stealth/view/raid_xray.h"
#include "stealth/view/why.h"

// A turn has its number, the tiles reached and the fewest steps to go from any; a trial, its index.
enum { STEP_TURN = XRAY_FIRST_OWN, STEP_TRICK, STEP_FLIGHT, STEP_RAID, STEP_PLAN };

static void record_compass(Xray *xray, const Bfs *flood, Tile thief) {
    xray_add(xray, (XrayStep){XRAY_BEGIN, .tile = flood->order[0]});
    for (int index = 0; index < flood->reached; index++) {
        Tile tile = flood->order[index];
        xray_add(xray, (XrayStep){XRAY_EXPAND,
                                  1,
                                  tile == thief,
                                  tile,
                                  flood->parent[tile],
                                  {bfs_steps(flood, tile)}});
        if (tile == thief)
            return;
    }
}

// The flood lists its nodes turn by turn. It stops at the goal, with the turn after half done.
static void record_turns(Xray *xray, const StealthMind *scheme, const StealthState *game) {
    const SpaceTimeSearch *search = &scheme->foresight->search;
    const Bfs *flood = &search->flood;
    int last = space_time_turn(search, flood->order[flood->expanded - 1]), before = 0;
    for (int turn = 0, index = 0; turn <= last; turn++) {
        XrayStep step = {STEP_TURN, .values = {turn, 0, NO_WAY}};
        for (; index < flood->reached && space_time_turn(search, flood->order[index]) == turn;
             index++) {
            Point at = space_time_point(search, flood->order[index]);
            int to_go = stealth_steps_to_go(&scheme->compass, game, at);
            step.values[1]++;
            step.tile = to_go < step.values[2] ? tile_of(game->house.size, at) : step.tile;
            step.values[2] = min_int(step.values[2], to_go);
        }
        step.landmark = turn == last || step.values[1] < before;
        before = step.values[1];
        xray_add(xray, step);
    }
}

static void record_trials(Xray *xray, uint8_t kind, int count, int best, Tile tile) {
    for (int index = 0; index < count; index++)
        xray_add(xray,
                 (XrayStep){kind, .landmark = index == best, .tile = tile, .values = {index}});
}

const char *stealth_record_plan(const Scene *scene, Xray *xray) {
    const StealthState *game = scene->world->self;
    const StealthMind *scheme = scene->mind->memory;
    const Trials *trials = scheme->trials;
    Purpose purpose = scheme->plan.purpose;
    Tile thief = tile_of(game->house.size, game->heist->thief.at);
    const char *method = "search through time";
    if (purpose == PURPOSE_STUCK || purpose == PURPOSE_RUSH || purpose == PURPOSE_STROLL) {
        method = "breadth-first search";
        record_compass(xray, scheme->compass.flood, thief);
    } else if (purpose == PURPOSE_ESCAPE || purpose == PURPOSE_DASH) {
        method = "flights played out";
        record_trials(xray, STEP_FLIGHT, trials->flight_count, trials->best, thief);
    } else if (purpose == PURPOSE_RAID) {
        method = "search for a raid";
        stealth_record_raid(xray, STEP_RAID, trials->raid, game->house.size);
    } else {
        record_turns(xray, scheme, game);
        record_trials(xray, STEP_TRICK, trials->trick_count, trials->best, thief);
    }
    xray_add(xray, (XrayStep){STEP_PLAN, .landmark = true, .tile = thief});
    snprintf(xray->title, sizeof xray->title, "%s's %s", scene->mind->brain->name, method);
    return NULL;
}

static void draw_compass(Scene *scene, const StealthState *game, XrayStep step) {
    const StealthMind *scheme = scene->mind->memory;
    Tag tags[] = {tag_of(&xray_glyphs[0]), stealth_goal_tag(game), stealth_tag(GLYPH_THIEF)};
    xray_paint_expansions(&scene->board, scene->xray);
    paint_heading(&scene->panel, "Breadth-first search");
    pen_wrap(&scene->panel, INK_DIM,
             "It spreads from the goal, nearest tiles first. Each points back to where it was "
             "reached from, which is a shortest way.\n");
    paint_heading(&scene->panel, "And the guards?");
    pen_wrap(&scene->panel, INK_DIM, "%s\n",
             scheme->plan.purpose == PURPOSE_STROLL
                 ? "None is hostile, so it ignores them. Once one is, it plans as the ghost does."
                 : "It never looks at them.");
    if (step.kind == XRAY_BEGIN)
        pen_say(&scene->why, INK_PLAIN, tags,
                "The search starts at {2}, and spreads until it finds {3}.");
    else
        pen_say(&scene->why, INK_PLAIN, tags,
                step.landmark ? "{3} is reached, %d step%s from {2}: the arrows lead there."
                              : "{1} is %d step%s from {2}.",
                step.values[0], text_plural(step.values[0]));
}

static void draw_future(Board *board, const StealthState *game, const Foresight *foresight,
                        int turn) {
    const SpaceTimeSearch *search = &foresight->search;
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at)) {
        if (!rect_contains(search->window, at))
            continue;
        int32_t node = space_time_node(search, at, turn);
        if (search->forbidden[node])
            board_put(board, at, &stealth_glyphs[GLYPH_SEEN]);
        else if (bfs_steps(&search->flood, node) != BFS_UNREACHED)
            board_put(board, at, &stealth_glyphs[GLYPH_REACHED]);
    }
    for (int index = 0; index < game->guard_count; index++) {
        Pose pose = stealth_poses_on(foresight, turn)[index];
        if (pose.facing != NO_DIRECTION)
            stealth_draw_guard(board, index, pose.at, pose.facing,
                               stealth_tag_in_mood(game, index, pose.mood), false);
    }
}

static void draw_turn(Scene *scene, const StealthState *game, XrayStep step) {
    const StealthMind *scheme = scene->mind->memory;
    const Plan *plan = &scheme->plan;
    Pen *pen = &scene->panel;
    int turn = step.values[0], tiles = step.values[1], to_go = step.values[2];
    int ago = stealth_step_in_hand(plan, scene->mind->intent);
    Tag tags[] = {stealth_tag(GLYPH_REACHED), stealth_tag(GLYPH_SEEN), stealth_goal_tag(game),
                  stealth_tag(GLYPH_THIEF)};
    draw_future(&scene->board, game, scheme->foresight, turn);
    board_put(&scene->board, turn ? plan->steps[min_int(turn, plan->count) - 1].at : plan->start,
              tags[3].glyph);
    paint_heading(pen, "Turn %d of its forecast", turn);
    paint_bar(pen, turn, HORIZON, min_int(pen->area.width, 40), INK_GREEN);
    pen_print(pen, INK_DIM, "\n");
    if (ago > 0)
        pen_print(pen, INK_DIM, "made %d turn%s ago\n", ago, text_plural(ago));
    paint_heading(pen, "Space and time");
    pen_say(pen, INK_DIM, tags,
            "It plays the guards %d turns ahead, to learn which tiles {2} they will watch. Each "
            "turn the safe tiles {1} spread by a step or stay, and die where a guard looks. {4} is "
            "on the way that it chose.\n",
            HORIZON);
    pen_say(&scene->why, INK_PLAIN, tags,
            "After %d turn%s it could be on %d tile%s {1} without being seen. The best is %d "
            "step%s from {3}.",
            turn, text_plural(turn), tiles, text_plural(tiles), to_go, text_plural(to_go));
}

static void draw_trick(Scene *scene, const StealthState *game, int index) {
    const StealthMind *scheme = scene->mind->memory;
    const Trick *trick = &scheme->trials->tricks[index];
    Tag tags[] = {stealth_tag(GLYPH_THIEF), stealth_tag(GLYPH_TARGET)};
    static const char *const names[] = {[ACT_THROW] = "A stone at {2}",
                                        [ACT_KNOCK_OUT] = "A knockout",
                                        [ACT_SMOKE] = "Smoke at {2}",
                                        [ACT_DART] = "A dart at {2}"};
    draw_future(&scene->board, game, scheme->foresight, trick->turn);
    route_link(&scene->board, trick->from, trick->command.at, &stealth_glyphs[GLYPH_PLAN],
               INK_PLAIN);
    board_put(&scene->board, trick->from, tags[0].glyph);
    board_put(&scene->board, trick->command.at, tags[1].glyph);
    paint_heading(&scene->panel, "Trick %d of %d", index + 1, scheme->trials->trick_count);
    pen_wrap(&scene->panel, INK_DIM,
             "No gap comes by itself. So it tries stones, tools and blows from tiles that it can "
             "reach unseen, and forecasts again after each. The lowest cost wins: turns taken, "
             "with extra for stopping short or for a body.\n");
    char result[80] = "does not open the way";
    if (trick->cost != NO_GAIN)
        snprintf(result, sizeof result, "gains ground, at a cost of %d%s", trick->cost,
                 index == scheme->trials->best ? ": the best" : "");
    pen_say(&scene->why, INK_PLAIN, tags, "%s from {1} on turn %d of the forecast %s.",
            names[trick->command.action], trick->turn, result);
}

static void draw_flight(Scene *scene, const Trials *trials, int index) {
    const FlightTrial *trial = &trials->flights[index];
    Pen *pen = &scene->panel;
    int best = 0;
    for (int other = 1; other <= index; other++)
        best = trials->flights[other].worth > trials->flights[best].worth ? other : best;
    Tag end = stealth_tag(GLYPH_TARGET);
    stealth_draw_plan(&scene->board, &trial->plan, 0);
    board_put(&scene->board, stealth_plan_end(&trial->plan), end.glyph);
    paint_heading(pen, "Flight %d of %d", index + 1, trials->flight_count);
    pen_print(pen, INK_PLAIN, "wounds       %7d\nmoves seen   %7d\nworth        %7d\n",
              trial->wounds, trial->seen_ticks, trial->worth);
    pen_print(pen, INK_GOLD, "best so far  %7d\n", trials->flights[best].worth);
    paint_heading(pen, "Playing it out");
    pen_wrap(pen, INK_DIM,
             "Guards react to a thief in view, so it plays each flight through the rules for %d "
             "turns. Health counts most, then getting out of sight.\n",
             FLIGHT_TURNS);
    pen_say(&scene->why, INK_PLAIN, &end, "A flight to {1}%s %s, and is worth %d%s.",
            trial->plan.steps[0].command.action == ACT_THROW ? " after a stone" : "",
            trial->outcome == OUTCOME_WON    ? "wins the game"
            : trial->outcome == OUTCOME_LOST ? "is caught"
            : trial->wounds                  ? "costs health"
                                             : "is unhurt",
            trial->worth, index == trials->best ? ": the best of all" : "");
}

static void draw_chosen(Scene *scene, const StealthState *game, const Plan *plan) {
    int first = max_int(stealth_step_in_hand(plan, scene->mind->intent), 0);
    stealth_draw_plan(&scene->board, plan, first);
    stealth_announce(scene, stealth_tell_plan(scene->mind, game));
    paint_heading(&scene->panel, "The plan");
    pen_wrap(&scene->panel, INK_DIM, "The search leaves this way, with %d move%s still to make.\n",
             plan->count - first, text_plural(plan->count - first));
}

void stealth_draw_plan_xray(Scene *scene) {
    const StealthState *game = scene->world->self;
    const StealthMind *scheme = scene->mind->memory;
    XrayStep step = scene->xray->steps[scene->xray->shown];
    if (step.kind != STEP_TURN && step.kind != STEP_TRICK && step.kind != STEP_RAID)
        stealth_draw_people(&scene->board, game);
    switch (step.kind) {
    case STEP_TURN: draw_turn(scene, game, step); break;
    case STEP_TRICK: draw_trick(scene, game, step.values[0]); break;
    case STEP_FLIGHT: draw_flight(scene, scheme->trials, step.values[0]); break;
    case STEP_RAID: stealth_draw_raid(scene, scheme->trials->raid, step.values[0]); break;
    case STEP_PLAN: draw_chosen(scene, game, &scheme->plan); break;
    default: draw_compass(scene, game, step);
    }
}
