#include "stealth/view/panel.h"

#include "engine/picture/next.h"
#include "stealth/rules/commands.h"
#include "stealth/rules/tick.h"
#include "stealth/view/glyphs.h"
#include "stealth/view/guard_panel.h"
#include "stealth/view/overheard.h"
#include "stealth/view/plan_words.h"
#include "stealth/view/view.h"

enum { LEG_COLUMN = 4, LEAST_LEGS = 5, MOST_LEGS = 12, LINES_FOR_METHOD = 7 };

static void draw_thief(Pen *pen, const StealthState *game) {
    const Thief *thief = &game->heist->thief;
    bool seen = stealth_attention(game) != CALM;
    bool lit = game->house.light[tile_of(game->house.size, thief->at)];
    pen_glyph(pen, &stealth_glyphs[GLYPH_THIEF]);
    pen_print(pen, INK_PLAIN, " %s, %s, ",
              game->heist->mid_turn ? "mid-turn"
              : thief->running      ? "running"
                                    : "sneaking",
              lit ? "lit" : "dark");
    pen_print(pen, seen ? INK_RED | STYLE_BOLD : INK_GREEN, "%s\n",
              seen                                       ? "SEEN"
              : stealth_tile(game, thief->at) == HIDEOUT ? "hidden"
                                                         : "unseen");
    if (level_number(game->house.level, STEALTH_DIFFICULTY) != ADAPTIVE)
        return;
    pen_print(pen, INK_DIM, "your form ");
    paint_bar(pen, game->heist->form, BEST_FORM, 9, INK_ORANGE);
    pen_print(pen, INK_ORANGE, " %s\n", stealth_difficulty_names[stealth_difficulty(game)]);
}

static void draw_leg(Pen *pen, const StealthState *game, const PlanStep *step, int length,
                     Style style) {
    pen_column(pen, LEG_COLUMN);
    pen_print(pen, style, "%s", stealth_step_verb(step));
    if (step->command.action == ACT_STEP)
        pen_print(pen, style, " %d %s", length, direction_names[step->command.value]);
    if (step->command.action == ACTION_WAIT)
        pen_print(pen, style, " %d", length);
    if (step->command.action == ACTION_WAIT && step->hazard.kind == HAZARD_WATCHED &&
        step->hazard.guard >= 0) {
        Tag guard = stealth_guard_tag(game, step->hazard.guard);
        pen_say(pen, INK_DIM, &guard, " for {1}");
    }
    pen_print(pen, INK_PLAIN, "\n");
}

static void draw_plan(Scene *scene, const StealthState *game, int most_legs) {
    static const char *const purposes[] = {[PURPOSE_STUCK] = "no way",
                                           [PURPOSE_RUSH] = "shortest way",
                                           [PURPOSE_STROLL] = "shortest way",
                                           [PURPOSE_SLIP_THROUGH] = "slip through unseen",
                                           [PURPOSE_EDGE_CLOSER] = "edge closer",
                                           [PURPOSE_BIDE] = "bide its time",
                                           [PURPOSE_DECOY] = "throw a decoy",
                                           [PURPOSE_AMBUSH] = "ambush a guard",
                                           [PURPOSE_TOOL] = "use a tool",
                                           [PURPOSE_ESCAPE] = "escape",
                                           [PURPOSE_DASH] = "dash for it",
                                           [PURPOSE_RAID] = "raid, at a price"};
    Pen *pen = &scene->panel;
    const Plan *plan = &((const StealthMind *)scene->mind->memory)->plan;
    int first = stealth_step_in_hand(plan, scene->mind->intent), index = max_int(first, 0);
    paint_heading(pen, "Plan: %s", purposes[plan->purpose]);
    for (int legs = 0; index < plan->count && legs < most_legs; legs++) {
        int length = stealth_count_alike(plan, index);
        Tag mark = next_tag(scene);
        if (index == first && scene->next.is_set)
            pen_tag(pen, &mark);
        draw_leg(pen, game, &plan->steps[index], length,
                 index == first ? INK_PLAIN | STYLE_BOLD : INK_PLAIN);
        index += length;
    }
    if (index < plan->count)
        pen_print(pen, INK_DIM, "%*sand %d more move%s\n", LEG_COLUMN, "", plan->count - index,
                  text_plural(plan->count - index));
}

static void draw_roll(Scene *scene, const StealthState *game) {
    static const char *const doings[DOING_COUNT] = {[DOING_PATROL] = "patrols",
                                                    [DOING_SWEEP] = "sweeps",
                                                    [DOING_FLOCK] = "roams",
                                                    [DOING_LOOK] = "stares",
                                                    [DOING_INVESTIGATE] = "checks",
                                                    [DOING_SEARCH] = "searches",
                                                    [DOING_WATCH_EXIT] = "bars exit",
                                                    [DOING_CHASE] = "chases",
                                                    [DOING_ATTACK] = "attacks",
                                                    [DOING_FLEE] = "flees",
                                                    [DOING_SEEK_COVER] = "takes cover",
                                                    [DOING_RELOAD] = "reloads",
                                                    [DOING_CALL] = "calls",
                                                    [DOING_RING] = "rings bell",
                                                    [DOING_ARM] = "arms himself",
                                                    [DOING_ROUSE] = "gives aid",
                                                    [DOING_RELIGHT] = "relights",
                                                    [DOING_WAIT] = "waits",
                                                    [DOING_REEL] = "reels",
                                                    [DOING_SLEEP] = "sleeps",
                                                    [DOING_DOWN] = "is out cold"};
    Pen *pen = &scene->panel;
    if (game->guard_count > 0)
        paint_heading(pen, "Guards: ] inspects one");
    for (int index = 0; index < game->guard_count; index++) {
        const Guard *guard = &game->guards[index];
        Tag tag = stealth_guard_tag(game, index);
        if (!board_shows(&scene->board, guard->at))
            continue;
        pen_tag(pen, &tag);
        pen_column(pen, LEG_COLUMN);
        pen_print(pen, INK_DIM, "%s ", guard_kind(game, guard)->name);
        pen_print(pen, guard_mood(guard) == CALM ? INK_PLAIN : stealth_mood_inks[guard_mood(guard)],
                  "%s\n", doings[guard->doing]);
    }
}

static void draw_autopilot(Scene *scene, const StealthState *game) {
    Pen *pen = &scene->panel;
    draw_thief(pen, game);
    if (scene->mind->decided && !world_is_over(scene->world))
        draw_plan(
            scene, game,
            clamp_int(pen_lines_left(pen) - game->guard_count - LEAST_LEGS, LEAST_LEGS, MOST_LEGS));
    draw_roll(scene, game);
    pen->at.y++;
    pen->at.y -= !stealth_draw_overheard(pen, game);
    if (pen_lines_left(pen) < LINES_FOR_METHOD || scene->bot)
        return;
    paint_heading(pen, "How %s thinks", scene->mind->brain->name);
    pen_wrap(pen, INK_DIM, "%s\n", scene->mind->brain->summary);
}

void stealth_draw_panel(Scene *scene) {
    const StealthState *game = scene->world->self;
    Pen *pen = &scene->panel;
    int index = stealth_inspected(game, scene->view);
    if (pen_lines_left(pen) == 0)
        return;
    if (stealth_inspects_the_unknown(game, scene->view)) {
        pen_wrap(pen, INK_DIM, "Guard %d is out of sight and hearing.\n",
                 min_int(scene->view->agent + 1, game->guard_count));
        draw_thief(pen, game);
        draw_roll(scene, game);
        return;
    }
    if (index == AGENT_AUTOPILOT) {
        draw_autopilot(scene, game);
        return;
    }
    stealth_draw_guard_panel(scene, stealth_foretell(scene, index));
    pen->at.y += pen_lines_left(pen) > 2;
    draw_thief(pen, game);
    stealth_draw_overheard(pen, game);
    if (pen_lines_left(pen) >= LINES_FOR_METHOD)
        draw_roll(scene, game);
}
