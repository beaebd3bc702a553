#include "stealth/view/weighing_xray.h"

#include "engine/picture/paint.h"
#include "engine/picture/route.h"
#include "stealth/view/glyphs.h"
#include "stealth/view/guard_panel.h"

enum { LEAST_PLOT_ROWS = 3, MOST_PLOT_ROWS = 9, LONGEST_ARROW = 5 };

// A step has the node, the option, and how many of its considerations are done; one more is its
// total.
void stealth_record_scores(Xray *xray, const Forecast *forecast, const Weighing *weighing) {
    const Chooser *chooser = forecast_chooser(forecast, weighing);
    Tile tile = tile_of(forecast->game->house.size, forecast->before->at);
    uint8_t depth = (uint8_t)forecast->kind->tree.nodes[weighing->node].depth;
    for (int option = 0; option < chooser->count; option++) {
        int count = utility_consideration_count(&chooser->options[option]);
        for (int done = 1; done <= count + 1; done++)
            xray_add(xray, (XrayStep){STEP_SCORE, (uint8_t)(depth + (done <= count)), done > count,
                                      tile, .values = {weighing->node, option, done}});
    }
}

static void say_total(Pen *pen, const UtilityChoice *choice, int option) {
    const UtilityOption *scored = &choice->options[option];
    int product = utility_score(scored, choice->inputs), bonus = choice->scores[option] - product;
    char sum[160] = "";
    for (int index = 0; index < utility_consideration_count(scored); index++)
        text_append(sum, sizeof sum, " × %.3f",
                    utility_factor(scored, index, choice->inputs) / (double)UTILITY_ONE);
    if (sum[0])
        text_append(sum, sizeof sum, " = %d", product);
    if (bonus)
        text_append(sum, sizeof sum, ", plus %d because he is already at it: %d", bonus,
                    product + bonus);
    pen_wrap(pen, INK_PLAIN, "\"%s\" scores %d%s.", scored->name, scored->weight, sum);
}

void stealth_draw_score(Scene *scene, const Forecast *forecast, XrayStep step) {
    Pen *pen = &scene->panel;
    const Weighing *weighing = stealth_forecast_weighing(forecast, step.values[0]);
    UtilityChoice choice = stealth_utility_choice(forecast, weighing);
    int option = step.values[1], done = step.values[2];
    const UtilityOption *scored = &choice.options[option];
    if (step.landmark) {
        paint_utility_sum(pen, &choice, option, done);
        paint_heading(pen, "Highest score wins");
        paint_utility_scores(
            pen, &choice, option + 1,
            option + 1 == forecast_chooser(forecast, weighing)->count ? weighing->choice : -1);
        say_total(&scene->why, &choice, option);
        return;
    }
    const Consideration *each = &scored->considerations[done - 1];
    int rows = pen_lines_left(pen) - max_int(utility_consideration_count(scored), 4) - 5;
    paint_utility_curve(pen, &choice, each, clamp_int(rows, LEAST_PLOT_ROWS, MOST_PLOT_ROWS));
    pen_print(pen, INK_PLAIN, "\n");
    int score = paint_utility_sum(pen, &choice, option, done);
    int answer = utility_consider(each, choice.inputs),
        factor = utility_factor(scored, done - 1, choice.inputs);
    char raised[80] = "";
    if (factor != answer)
        snprintf(raised, sizeof raised, ", raised to %.3f since there are %d factors",
                 factor / (double)UTILITY_ONE, utility_consideration_count(scored));
    pen_wrap(&scene->why, INK_PLAIN,
             "With %s at %d, the curve gives %.3f%s. That leaves \"%s\" at %d.",
             choice.input_names[each->input], choice.inputs[each->input],
             answer / (double)UTILITY_ONE, raised, scored->name, score);
}

// A step has the steer, and which pull it shows. PULL_COUNT is their sum, and one more the choice.
void stealth_record_pulls(Xray *xray, const Forecast *forecast) {
    for (int index = 0; index < forecast->thought.steer_count; index++) {
        const Steer *steer = &forecast->thought.steers[index];
        Tile tile = tile_of(forecast->game->house.size, steer->footing.at);
        for (int pull = steer->urge == URGE_FLOCK ? 0 : PULL_COUNT; pull <= PULL_COUNT + 1; pull++)
            xray_add(xray, (XrayStep){STEP_PULL, pull <= PULL_COUNT, pull > PULL_COUNT, tile,
                                      .values = {index, pull}});
    }
}

static void draw_arrow(Board *board, Point from, Point pull, int longest) {
    int length = max_int(longest, max_int(abs(pull.x), abs(pull.y)));
    Point to = {clamp_int(from.x + pull.x * longest / length, 0, board->size.width - 1),
                clamp_int(from.y + pull.y * longest / length, 0, board->size.height - 1)};
    const Glyph *glyph = &stealth_glyphs[GLYPH_PULL];
    route_link(board, from, to, glyph, glyph->style);
    if (!point_equal(from, to))
        board_put(board, to, &stealth_glyphs[GLYPH_TARGET]);
}

static void draw_choices(Scene *scene, const Steer *steer) {
    Point at = steer->footing.at;
    Point target = steer->urge == URGE_FLOCK ? point_add(at, steer->pulls.sum) : steer->aim;
    const Glyph *glyph = &stealth_glyphs[GLYPH_CHOICE];
    bool evades = steer->urge == URGE_EVADE;
    paint_heading(&scene->panel, "Distance², after a step");
    pen_print(&scene->panel, INK_DIM, "  %-10s%5d\n", "none", point_distance_squared(at, target));
    for (Direction way = NORTH; way <= NORTH_WEST; way++) {
        if (!(steer->footing.moves >> way & 1))
            continue;
        int distance = point_distance_squared(point_step(at, way), target);
        bool chosen = way == steer->step;
        pen_print(&scene->panel, chosen ? INK_GOLD | STYLE_BOLD : INK_DIM, "%s %-10s%5d\n",
                  chosen ? "►" : " ", direction_names[way], distance);
        board_put_styled(&scene->board, point_step(at, way), glyph,
                         chosen ? INK_GOLD | STYLE_BOLD | STYLE_REVERSE : glyph->style);
    }
    if (steer->step == NO_DIRECTION)
        pen_wrap(&scene->why, INK_PLAIN,
                 "No free step is better than standing still: steering is stuck.");
    else if (steer->erred)
        pen_wrap(&scene->why, INK_PLAIN,
                 "The dice make it swerve %s, instead of taking the best step.",
                 direction_names[steer->step]);
    else
        pen_wrap(&scene->why, INK_PLAIN,
                 "Of the free steps, %s ends %s. It looks no further ahead.",
                 direction_names[steer->step],
                 evades ? "farthest from the fright" : "nearest to where it is pulled");
}

void stealth_draw_pull(Scene *scene, const Forecast *forecast, XrayStep step) {
    static const char *const pulls[PULL_COUNT] = {
        [PULL_GOAL] = "The flock's next stop pulls it",
        [PULL_SEPARATION] = "Separation pushes it from those that touch it",
        [PULL_COHESION] = "Cohesion pulls it to the others of its kind",
        [PULL_ALIGNMENT] = "Alignment pulls it the way that the others face"};
    static const char *const urges[URGE_COUNT] = {
        [URGE_STRAIGHT] = "Its one pull is to the thief",
        [URGE_POUNCE] = "It is close, so its one pull is to the thief",
        [URGE_NO_ANGLE] = "It has no better angle, so its one pull is to the thief",
        [URGE_HEAD_OFF] = "Its one pull is to a tile ahead of the thief",
        [URGE_FLANK] = "Its one pull is to a tile beside the thief",
        [URGE_PINCER] = "Its one pull is to the far side of the thief from its leader",
        [URGE_BOLD] = "It is not close enough to be shy, so its one pull is to the thief",
        [URGE_SHY] = "It is shy of coming closer, so its one pull is to its corner",
        [URGE_POST] = "Its one pull is to its post",
        [URGE_EVADE] = "It is startled, so its one pull is away from the fright",
        [URGE_FLOCK] = "The four pulls add up to one"};
    const Steer *steer = &forecast->thought.steers[step.values[0]];
    int pull = step.values[1];
    Point at = steer->footing.at, force = point_subtract(steer->aim, at);
    if (steer->urge == URGE_FLOCK)
        force = pull < PULL_COUNT ? steer->pulls.each[pull] : steer->pulls.sum;
    if (steer->urge == URGE_EVADE)
        force = point_subtract(at, steer->aim);
    char words[40];
    paint_heading(&scene->panel, "Pulls");
    stealth_draw_pulls(&scene->panel, steer, pull + 1);
    draw_arrow(&scene->board, at, force,
               steer->urge == URGE_FLOCK ? LONGEST_ARROW : 2 * MOST_SIGHT);
    if (step.landmark)
        draw_choices(scene, steer);
    else
        pen_wrap(&scene->why, INK_PLAIN, "%s: %s.",
                 pull < PULL_COUNT ? pulls[pull] : urges[steer->urge],
                 stealth_pull_words(force, words, sizeof words));
}
