#include "stealth/view/guard_panel.h"

#include <string.h>

#include "engine/picture/paint.h"
#include "engine/picture/paint_tree.h"
#include "stealth/rules/observation.h"
#include "stealth/view/breakpoint.h"
#include "stealth/view/glyphs.h"
#include "stealth/view/machine_panel.h"
#include "stealth/view/planner_panel.h"

enum { PULL_COLUMN = 9, LINES_FOR_MORE_MIND = 12, WIDEST_STRIP = 48, STALE_TURNS = 15 };

void stealth_draw_guard_heading(Pen *pen, const StealthState *game, int index) {
    static const char *const moods[] = {
        [CALM] = "calm", [SUSPICIOUS] = "suspicious", [HOSTILE] = "hostile"};
    const Guard *guard = &game->guards[index];
    Tag tag = stealth_guard_tag(game, index);
    pen_tag(pen, &tag);
    pen_print(pen, INK_PLAIN | STYLE_BOLD, " %s", guard_kind(game, guard)->title);
    if (guard_bars_the_way(guard))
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
    const Thought *thought = &forecast->thought;
    pen_print(pen, INK_DIM, "Steering, by its pulls:\n");
    if (thought->steer_count == 0)
        pen_wrap(pen, INK_DIM, "%s\n",
                 stealth_forecast_walks(forecast) ? "None: it follows A* until the way is open."
                                                  : "None: it takes no step.");
    for (const Steer *steer = thought->steers; steer < thought->steers + thought->steer_count;
         steer++) {
        stealth_draw_pulls(pen, steer, PULL_COUNT + 1);
        pen_print(pen, INK_GOLD, "► step %s\n",
                  steer->step == NO_DIRECTION ? "none" : direction_names[steer->step]);
    }
}

UtilityChoice stealth_utility_choice(const Forecast *forecast, const Weighing *weighing) {
    static const char *names[MEASURE_COUNT];
    for (int measure = 0; measure < MEASURE_COUNT; measure++)
        names[measure] = stealth_measures.terms[measure].name;
    return (UtilityChoice){forecast_chooser(forecast, weighing)->options, names, weighing->inputs,
                           weighing->scores};
}

static void draw_weighing(Pen *pen, const Forecast *forecast, const Weighing *weighing) {
    const Chooser *chooser = forecast_chooser(forecast, weighing);
    if (chooser->method == NODE_MACHINE) {
        stealth_draw_machine(pen, forecast, weighing, weighing->trace.count);
    } else if (chooser->method == NODE_PLANNER) {
        stealth_draw_scheme(pen, forecast, weighing);
    } else {
        UtilityChoice choice = stealth_utility_choice(forecast, weighing);
        pen_print(pen, INK_DIM, "Highest score wins:\n");
        paint_utility_scores(pen, &choice, chooser->count, weighing->choice);
        if (weighing->choice >= 0)
            paint_utility_sum(pen, &choice, weighing->choice, UTILITY_MAX_CONSIDERATIONS + 1);
    }
}

// A chooser has a picture of its own, so the tree to draw is whatever lies below that.
int stealth_top_of_tree(const Forecast *forecast, int open) {
    const BehaviourTree *tree = &forecast->kind->tree;
    int top = 0;
    while (top != open && (behaviour_picks(&tree->nodes[top]) ||
                           tree->nodes[top + 1].end == tree->nodes[top].end)) {
        int below = open;
        while (tree->nodes[below].parent != top)
            below = tree->nodes[below].parent;
        if (tree->nodes[below].end == below + 1)
            break;
        top = below;
    }
    return top;
}

static void draw_tree(Pen *pen, const Forecast *forecast) {
    static const char *const headings[] = {[BEHAVIOUR_SELECTOR] = "The first that applies:",
                                           [BEHAVIOUR_SEQUENCE] = "Each in turn:",
                                           [BEHAVIOUR_PARALLEL] = "All at once:"};
    const BehaviourTree *tree = &forecast->kind->tree;
    int open = max_int(forecast->thought.deed, 0), top = stealth_top_of_tree(forecast, open);
    BehaviourKind kind = tree->nodes[top].kind;
    if (tree->nodes[top].end <= top + 2 || behaviour_picks(&tree->nodes[top]))
        return;
    if (kind < COUNT_OF(headings))
        pen_print(pen, INK_DIM, "%s\n", headings[kind]);
    paint_tree(pen, &(TreePicture){tree, forecast->after->tree.status, top, open});
}

// What is nearest to the deed comes first, and what led to that follows while there is room.
static void draw_mind(Pen *pen, const Forecast *forecast) {
    const Thought *thought = &forecast->thought;
    const Deed *deed = stealth_forecast_deed(forecast);
    bool has_chooser = false;
    if (!forecast->thinks) {
        pen_print(pen, INK_DIM, "No thoughts at all.\n");
        return;
    }
    if (deed && deed->word == DEED_STEER)
        draw_steering(pen, forecast);
    for (int index = thought->weighing_count - 1; index >= 0; index--) {
        const Weighing *weighing = &thought->weighings[index];
        bool decides = !deed || weighing->hopeless ||
                       behaviour_tree_holds(&forecast->kind->tree, weighing->node, thought->deed);
        if (!decides || (has_chooser && pen_lines_left(pen) < LINES_FOR_MORE_MIND))
            continue;
        draw_weighing(pen, forecast, weighing);
        has_chooser = true;
    }
    if (!has_chooser || pen_lines_left(pen) >= LINES_FOR_MORE_MIND)
        draw_tree(pen, forecast);
}

// His recent branches, newest on the right. Each has a column a turn, but room for its name.
static void draw_lately(Pen *pen, const Forecast *forecast) {
    enum { LONGEST_RUN = 12 };
    static const Style inks[] = {INK_SKY, INK_ORANGE, INK_GREEN, INK_PINK, INK_GOLD, INK_PURPLE};
    const Lately *lately = &forecast->before->lately;
    const BehaviourTree *tree = &forecast->kind->tree;
    int widths[RECENT_BRANCHES], count = 0;
    if (lately->turns[0] == 0)
        return;
    pen_print(pen, INK_DIM, "was");
    for (int room = min_int(pen_columns_left(pen), WIDEST_STRIP);
         count < RECENT_BRANCHES && lately->turns[count]; count++) {
        int least = 1 + text_width(tree->nodes[lately->branches[count]].name);
        widths[count] = min_int(room, max_int(least, min_int(lately->turns[count], LONGEST_RUN)));
        if (widths[count] < least)
            break;
        room -= widths[count];
    }
    while (count-- > 0) {
        int branch = lately->branches[count];
        const char *name = tree->nodes[branch].name;
        Style style = inks[(branch + text_width(name)) % COUNT_OF(inks)] | STYLE_REVERSE;
        pen_print(pen, style, "│%s", name);
        for (int column = 1 + text_width(name); column < widths[count]; column++)
            pen_print(pen, style, "·");
    }
    pen_print(pen, INK_PLAIN, "\n");
}

// Places are left to the board, and an archer's option to his scores.
static bool spell_reading(const Reading *reading, char *text, size_t size) {
    static const struct {
        const char *name, *before, *after;
    } phrases[] = {
        {"health", "health ", ""},
        {"stride", "stride ", " (5 is a step)"},
        {"sweep", "sweep at turn ", ""},
        {"waypoint", "next waypoint: ", ""},
        {"task_turns", "", " turns at this task"},
        {"alertness", "suspicion ", " of 100"},
        {"held_up", "held up ", " turns"},
        {"reeling", "reels ", " more turns"},
        {"asleep", "sleeps ", " more turns"},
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
        {"since_fright", "fright ", " turns ago"},
        {"since_talk", "talked ", " turns ago"},
        {"weapon", "weapon ", ""},
        {"flame", "flame ", ""},
        {"alarm", "alarm ", ""},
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
        bool is_stale = strncmp(reading->name, "since_", strlen("since_")) == 0 &&
                        reading->value >= STALE_TURNS;
        bool is_past_suspicion =
            strcmp(reading->name, "alertness") == 0 && guard_mood(guard) == HOSTILE;
        if (is_stale || is_past_suspicion || !spell_reading(reading, text, sizeof text))
            continue;
        if (pen->at.x > 0)
            pen_print(pen, INK_DIM, pen_columns_left(pen) >= text_width(text) + 2 ? ", " : "\n");
        pen_print(pen, INK_DIM, "%s", text);
    }
    pen_print(pen, INK_PLAIN, "\n");
}

void stealth_draw_guard_panel(Scene *scene, const Forecast *forecast) {
    const StealthState *game = scene->world->self;
    Pen *pen = &scene->panel;
    stealth_draw_guard_heading(pen, game, forecast->index);
    draw_lately(pen, forecast);
    stealth_draw_breakpoint(pen, scene->world, scene->view, forecast->index);
    draw_mind(pen, forecast);
    draw_readings(pen, game, forecast->before);
}
