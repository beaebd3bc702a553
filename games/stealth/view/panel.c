#include "stealth/view/panel.h"

#include "engine/paint_tree.h"
#include "engine/paint_utility.h"
#include "stealth/agents/archer.h"
#include "stealth/agents/watchman.h"
#include "stealth/rules/observation.h"
#include "stealth/rules/tick.h"
#include "stealth/view/glyphs.h"
#include "stealth/view/view.h"

// The branches of the tree that archers and dogs share.
static bool is_routine(Doing doing) {
    return doing == DOING_PATROL || doing == DOING_LOOK || doing == DOING_INVESTIGATE ||
           doing == DOING_SEARCH || doing == DOING_WATCH_EXIT;
}

const BehaviourTree *stealth_tree_in_use(const StealthState *game, const Guard *guard) {
    GuardMind mind = guard_traits(guard)->mind;
    if (guard->health <= 0 || guard->doing == DOING_REEL || game->heist->turn == 0)
        return NULL;
    bool routine = (mind == MIND_UTILITY || mind == MIND_PACK) && is_routine(guard->doing);
    return mind == MIND_TREE || routine ? stealth_tree_of(game, guard) : NULL;
}

static void draw_heading(Pen *pen, const StealthState *game, const Guard *guard) {
    static const char *const moods[] = {"calm", "suspicious", "hostile"};
    Mood mood = guard_mood(guard);
    stealth_print_name(pen, game, guard);
    if (guard->health > 0 && !guard_traits(guard)->vermin) {
        pen_column(pen, 12);
        paint_bar(pen, min_int(guard->alertness, HOSTILE_ALERTNESS), HOSTILE_ALERTNESS, 4,
                  stealth_mood_inks[mood]);
        pen_print(pen, stealth_mood_inks[mood], " %s", moods[mood]);
    }
    pen_print(pen, INK_PLAIN, "\n");
}

static void draw_choices(Pen *pen, const char *const *names, int count, int chosen) {
    for (int index = 0; index < count; index++)
        pen_print(pen, index == chosen ? STYLE_BOLD : INK_DIM, "%s%s\n",
                  index == chosen ? "►" : " ", names[index]);
}

static void draw_steering(Pen *pen, const Guard *guard) {
    static const char *const roles[] = {"chase: straight at you", "head off: 4 tiles ahead",
                                        "flank: 3 to your side", "erratic: errs 40%"};
    static const char *const sentry[] = {"sweep: a fixed pattern", "stare at a noise",
                                         "stare at a glimpse", "keep the thief in view"};
    static const char *const rat[] = {"flock: keep with the rest", "evade: away from you"};
    pen_print(pen, INK_DIM, "steering\n");
    if (guard_traits(guard)->mind == MIND_PACK)
        draw_choices(pen, roles, COUNT_OF(roles), (int)guard->mind.steering.role);
    else if (guard_traits(guard)->mind == MIND_FLOCK)
        draw_choices(pen, rat, COUNT_OF(rat), guard->doing == DOING_FLEE);
    else
        draw_choices(pen, sentry, COUNT_OF(sentry),
                     guard->doing == DOING_SWEEP         ? 0
                     : guard->doing == DOING_INVESTIGATE ? 1
                     : guard->doing == DOING_LOOK        ? 2
                                                         : 3);
}

static void draw_mind(Pen *pen, const StealthState *game, const Guard *guard) {
    GuardMind mind = guard_traits(guard)->mind;
    const UtilityMind *utility = &guard->mind.utility;
    if (guard->health <= 0 || guard->doing == DOING_REEL) {
        pen_print(pen, INK_DIM, "no thoughts at all\n");
        return;
    }
    if (mind == MIND_UTILITY)
        paint_utility_scores(pen, stealth_archer_options, utility->scores, ARCHER_OPTIONS,
                             utility->option);
    if (stealth_tree_in_use(game, guard) || mind == MIND_TREE ||
        (mind == MIND_PACK && game->heist->turn == 0))
        paint_tree(pen, stealth_tree_of(game, guard), &guard->tree);
    else if (mind != MIND_UTILITY)
        draw_steering(pen, guard);
    else if (utility->option >= 0)
        paint_utility_considerations(pen, &stealth_archer_options[utility->option],
                                     stealth_archer_input_names, utility->inputs);
}

static void draw_readings(Pen *pen, const StealthState *game, const Guard *guard) {
    Reading readings[MOST_READINGS];
    int count = stealth_list_readings(game, guard, readings);
    for (const Reading *reading = readings; reading < readings + count; reading++) {
        char text[48];
        Point at = point_of(game->house.size, reading->value);
        if (reading->word)
            snprintf(text, sizeof text, "%s %s", reading->name, reading->word);
        else if (reading->is_place)
            snprintf(text, sizeof text, "%s %d,%d", reading->name, at.x, at.y);
        else
            snprintf(text, sizeof text, "%s %d", reading->name, reading->value);
        bool fits = pen_columns_left(pen) >= text_width(text) + 2;
        if (!fits && pen_lines_left(pen) <= 2)
            break; // the last line is the thief's
        pen_print(pen, INK_DIM, "%s%s", reading == readings ? "" : fits ? "  " : "\n", text);
    }
    pen_print(pen, INK_PLAIN, "\n");
}

static void draw_memory(Pen *pen, const StealthState *game, const Guard *guard) {
    if (guard_mood(guard) != HOSTILE || guard_sees_thief(guard))
        return;
    int age = blackboard_age(&guard->knows, FACT_LAST_SEEN, game->heist->turn);
    int left = guard->alertness - HOSTILE_ALERTNESS + 1;
    pen_print(pen, INK_PURPLE, "last news %d turn%s old\n", age, text_plural(age));
    pen_print(pen, INK_PURPLE, "gives up in %d turn%s\n", left, text_plural(left));
}

static void draw_thief(Pen *pen, const StealthState *game) {
    const Thief *thief = &game->heist->thief;
    bool seen = stealth_attention(game) != CALM;
    bool lit = game->house.light[tile_of(game->house.size, thief->at)];
    if (pen_lines_left(pen) > 2)
        pen_print(pen, INK_PLAIN, "\n");
    pen_print(pen, STYLE_BOLD, "You: ");
    pen_print(pen, INK_PLAIN, "%s, %s, ",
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

void stealth_draw_panel(Scene *scene) {
    const StealthState *game = scene->world->self;
    const Guard *guard = stealth_inspected(game, scene->view);
    if (guard) {
        draw_heading(&scene->panel, game, guard);
        draw_mind(&scene->panel, game, guard);
        draw_memory(&scene->panel, game, guard);
        draw_readings(&scene->panel, game, guard);
    } else {
        pen_print(&scene->panel, INK_DIM, "There are no guards.\n");
    }
    if (pen_lines_left(&scene->panel) > 0)
        draw_thief(&scene->panel, game);
}
