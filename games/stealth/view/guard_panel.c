#include "stealth/view/guard_panel.h"

#include <string.h>

#include "engine/paint.h"
#include "engine/paint_tree.h"
#include "stealth/rules/observation.h"
#include "stealth/view/glyphs.h"

enum { PULL_COLUMN = 9, LINES_FOR_BOTH_MINDS = 20 };

void stealth_draw_guard_heading(Pen *pen, const StealthState *game, int index) {
    static const char *const moods[] = {
        [CALM] = "calm", [SUSPICIOUS] = "suspicious", [HOSTILE] = "hostile"};
    const Guard *guard = &game->guards[index];
    Tag tag = stealth_guard_tag(game, index);
    pen_tag(pen, &tag);
    pen_print(pen, INK_PLAIN | STYLE_BOLD, " %s", guard_traits(guard)->title);
    if (guard->health > 0 && !guard_traits(guard)->vermin)
        pen_print(pen, stealth_mood_inks[guard_mood(guard)], "  %s", moods[guard_mood(guard)]);
    pen_print(pen, INK_PLAIN, "\n");
}

const char *stealth_pull_words(Point pull, char *words, size_t size) {
    snprintf(words, size, "%s", pull.x || pull.y ? "" : "none");
    if (pull.x)
        text_append(words, size, "%d %s%s", abs(pull.x), pull.x > 0 ? "east" : "west",
                    pull.y ? ", " : "");
    if (pull.y)
        text_append(words, size, "%d %s", abs(pull.y), pull.y > 0 ? "south" : "north");
    return words;
}

static void draw_pull(Pen *pen, const char *name, Point pull, Style style) {
    char words[40];
    pen_print(pen, style, "%s", name);
    pen_column(pen, PULL_COLUMN);
    pen_print(pen, style, "%s\n", stealth_pull_words(pull, words, sizeof words));
}

void stealth_draw_pulls(Pen *pen, const Steer *steer, int count) {
    static const char *const names[PULL_COUNT] = {[PULL_GOAL] = "to stop",
                                                  [PULL_SEPARATION] = "apart",
                                                  [PULL_COHESION] = "together",
                                                  [PULL_ALIGNMENT] = "in step"};
    Point at = steer->footing.at;
    if (steer->urge == URGE_EVADE)
        draw_pull(pen, "away", point_subtract(at, steer->aim), INK_PINK);
    else if (steer->urge != URGE_FLOCK)
        draw_pull(pen, "to aim", point_subtract(steer->aim, at), INK_PINK);
    for (int pull = 0; steer->urge == URGE_FLOCK && pull < min_int(count, PULL_COUNT); pull++)
        draw_pull(pen, names[pull], steer->pulls.each[pull], INK_PLAIN);
    if (steer->urge == URGE_FLOCK && count > PULL_COUNT)
        draw_pull(pen, "sum", steer->pulls.sum, INK_PINK | STYLE_BOLD);
}

static void draw_steering(Pen *pen, const Forecast *forecast) {
    const SteeringLog *log = &forecast->steering;
    paint_heading(pen, "Steering: its pulls");
    if (log->count == 0)
        pen_wrap(pen, INK_DIM, "%s\n",
                 stealth_forecast_walks(forecast) ? "None: it follows A* until the way is open."
                                                  : "None: it takes no step.");
    for (const Steer *steer = log->steers; steer < log->steers + log->count; steer++) {
        stealth_draw_pulls(pen, steer, PULL_COUNT + 1);
        pen_print(pen, INK_GOLD, "► step %s\n",
                  steer->step == NO_DIRECTION ? "none" : direction_names[steer->step]);
    }
}

static void draw_sentry(Pen *pen, Doing doing) {
    static const struct {
        Doing doing;
        const char *words;
    } rules[] = {{DOING_ATTACK, "strike who is in reach"},
                 {DOING_CALL, "keep the thief in view"},
                 {DOING_LOOK, "stare at a glimpse"},
                 {DOING_INVESTIGATE, "stare at a noise"},
                 {DOING_SWEEP, "sweep a fixed pattern"}};
    paint_heading(pen, "The first that applies");
    for (int row = 0; row < COUNT_OF(rules); row++)
        pen_print(pen, rules[row].doing == doing ? INK_GOLD | STYLE_BOLD : INK_DIM, "%s %s\n",
                  rules[row].doing == doing ? "►" : " ", rules[row].words);
}

static void draw_mind(Pen *pen, const Forecast *forecast) {
    const Guard *guard = forecast->after;
    const BehaviourTree *tree = stealth_forecast_tree(forecast);
    UtilityChoice choice;
    if (stealth_forecast_choice(forecast, &choice)) {
        pen_print(pen, INK_DIM, "Highest score wins:\n");
        paint_utility_scores(pen, &choice, ARCHER_OPTIONS, guard->mind.utility.option);
        paint_utility_sum(pen, &choice, guard->mind.utility.option, UTILITY_MAX_CONSIDERATIONS + 1);
        if (tree && pen_lines_left(pen) >= LINES_FOR_BOTH_MINDS - ARCHER_OPTIONS)
            paint_tree(pen, tree, &guard->tree);
    } else if (tree) {
        pen_print(pen, INK_DIM, "The first that applies:\n");
        paint_tree(pen, tree, &guard->tree);
    } else if (!forecast->happens || guard->doing == DOING_REEL) {
        pen_print(pen, INK_DIM, "No thoughts at all.\n");
    } else if (guard_traits(guard)->mind == MIND_SWEEP) {
        draw_sentry(pen, guard->doing);
    } else {
        draw_steering(pen, forecast);
    }
}

// Places are left to the board, and an archer's option to his scores.
static bool spell_reading(const Reading *reading, char *text, size_t size) {
    static const struct {
        const char *name, *before, *after;
    } phrases[] = {
        {"health", "health ", ""},
        {"stride", "stride ", "/10 of a step"},
        {"sweep", "sweep at turn ", " of 24"},
        {"waypoint", "bound for stop ", ""},
        {"task_turns", "", " turns at this task"},
        {"alertness", "alertness ", ""},
        {"held_up", "held up ", " turns"},
        {"reeling", "reels ", " more turns"},
        {"body", "body ", ""},
        {"since_blow", "struck ", " turns ago"},
        {"since_shout", "called ", " turns ago"},
        {"stones_heard", "stones heard ", ""},
        {"squeaks_heard", "squeaks heard ", ""},
        {"noise_kind", "checking: ", ""},
        {"post_facing", "posted facing ", ""},
        {"arrows", "arrows ", ""},
        {"option_turns", "choice kept ", " turns"},
        {"detour", "detour for ", " turns"},
        {"since_fright", "startled ", " turns ago"},
        {"heading", "thief's way ", ""},
        {"last_seen_age", "news ", " turns old"},
        {"noise_age", "noise ", " turns old"},
        {"peak_age", "spot picked ", " turns ago"},
        {"refuge_age", "shelter ", " turns old"},
    };
    for (int row = 0; row < COUNT_OF(phrases); row++) {
        if (strcmp(phrases[row].name, reading->name) != 0)
            continue;
        if (reading->word)
            snprintf(text, size, "%s%s", phrases[row].before, reading->word);
        else
            snprintf(text, size, "%s%d%s", phrases[row].before, reading->value, phrases[row].after);
        char *plural = reading->value == 1 ? strstr(text, "turns") : NULL;
        if (plural)
            memmove(plural + 4, plural + 5, strlen(plural + 4));
        return true;
    }
    return false;
}

static void draw_readings(Pen *pen, const StealthState *game, const Guard *guard) {
    Reading readings[MOST_READINGS];
    int count = stealth_list_readings(game, guard, readings);
    pen->at.y += pen_lines_left(pen) > count;
    if (guard_is_hunting(guard)) {
        int left = guard->alertness - HOSTILE_ALERTNESS + 1;
        pen_print(pen, INK_PURPLE, "Gives up in %d turn%s\n", left, text_plural(left));
    }
    for (const Reading *reading = readings; reading < readings + count; reading++) {
        char text[48];
        if (!spell_reading(reading, text, sizeof text))
            continue;
        if (pen->at.x > 0)
            pen_print(pen, INK_DIM, pen_columns_left(pen) >= text_width(text) + 2 ? ", " : "\n");
        pen_print(pen, INK_DIM, "%s", text);
    }
    pen_print(pen, INK_PLAIN, "\n");
}

void stealth_draw_guard_panel(Pen *pen, const StealthState *game, const Forecast *forecast) {
    stealth_draw_guard_heading(pen, game, forecast->index);
    draw_mind(pen, forecast);
    draw_readings(pen, game, forecast->before);
}
