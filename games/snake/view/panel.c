#include "snake/view/panel.h"

#include "engine/paint.h"
#include "engine/scene.h"

enum { FIRST_PRICE_COLUMN = 13, PRICE_WIDTH = 7 };

#define RULE_BIT(name) (1U << SNAKE_RULE_##name)
#define SURVIVAL (RULE_BIT(SAFE_PATH) | RULE_BIT(STALL) | RULE_BIT(SHUT_IN))

// The rules that each brain lives by; others are listed only while they decide.
static const unsigned usual_rules[SNAKE_BRAIN_COUNT] = {
    [SNAKE_BFS] = RULE_BIT(SHORTEST) | RULE_BIT(SHUT_IN),
    [SNAKE_SAFE] = SURVIVAL,
    [SNAKE_CYCLE] = RULE_BIT(CYCLE) | RULE_BIT(REJOIN),
    [SNAKE_SHORTCUT] = RULE_BIT(SHORTCUT) | RULE_BIT(CYCLE) | RULE_BIT(REJOIN),
    [SNAKE_PLANNER] = RULE_BIT(PLAN) | RULE_BIT(CYCLE) | RULE_BIT(REJOIN),
};

static const char *const rule_names[SNAKE_RULE_COUNT] = {
    [SNAKE_RULE_PLAN] = "best of many routes",
    [SNAKE_RULE_SHORTCUT] = "cut across the cycle",
    [SNAKE_RULE_CYCLE] = "follow the cycle",
    [SNAKE_RULE_JOIN] = "make the cycle whole",
    [SNAKE_RULE_HOME] = "sure way to the lanes",
    [SNAKE_RULE_REJOIN] = "get back in the lanes",
    [SNAKE_RULE_SAFE_PATH] = "shortest path, if safe",
    [SNAKE_RULE_SHORTEST] = "shortest path",
    [SNAKE_RULE_STALL] = "long way to the tail",
    [SNAKE_RULE_SHUT_IN] = "last as long as it can",
};

static double in_moves(SnakeCost cost) {
    return (double)cost / SNAKE_MOVE_COST;
}

static void write_rules(Scene *scene, const SnakeMind *mind) {
    unsigned rules = snake_lacks_cycle(mind)
                         ? SURVIVAL
                         : usual_rules[scene->mind->brain - scene->world->game->brains];
    rules |= 1U << mind->rule;
    for (SnakeRule rule = 0; rule < SNAKE_RULE_COUNT; rule++) {
        if (!(rules >> rule & 1))
            continue;
        bool decided = rule == mind->rule;
        paint_branch(&scene->panel, 1, rules >> rule > 1 ? 2 : 0, decided);
        pen_print(&scene->panel, decided ? INK_SKY | STYLE_BOLD : INK_DIM, "%s\n",
                  rule_names[rule]);
    }
}

static void write_price_row(Pen *pen, Style style, const char *name, SnakeCost left,
                            SnakeCost right) {
    pen_print(pen, INK_DIM, "%s", name);
    pen_column(pen, FIRST_PRICE_COLUMN);
    pen_print(pen, INK_PLAIN, "%*.1f", PRICE_WIDTH, in_moves(left));
    pen_print(pen, style, "%*.1f\n", PRICE_WIDTH, in_moves(right));
}

void snake_write_prices(Pen *pen, const char *const headings[2], const SnakePrice prices[2]) {
    pen_print(pen, INK_DIM, "%-*s%*s%*s\n", FIRST_PRICE_COLUMN, "cost in moves", PRICE_WIDTH,
              headings[0], PRICE_WIDTH, headings[1]);
    write_price_row(pen, INK_PLAIN, "to this food", prices[0].travel, prices[1].travel);
    write_price_row(pen, INK_PLAIN, "to the next", prices[0].next_meal, prices[1].next_meal);
    write_price_row(pen, INK_PLAIN, "body's sprawl", prices[0].sprawl, prices[1].sprawl);
    write_price_row(pen, INK_SKY | STYLE_BOLD, "total", prices[0].total, prices[1].total);
}

static void write_workings(Pen *pen, const SnakeMind *mind) {
    const SnakePlanner *planner = &mind->planner;
    const SnakeScout *scout = &mind->scout;
    if (mind->rule == SNAKE_RULE_PLAN) {
        pen_print(pen, INK_PLAIN, "%d routes tried, %d kept\n", planner->trials, planner->kept);
        snake_write_prices(pen, (const char *[]){"first", "best"},
                           (SnakePrice[]){planner->first, planner->best});
    } else if (mind->rule == SNAKE_RULE_SHORTCUT || mind->rule == SNAKE_RULE_CYCLE) {
        const SnakeSketch *sketch = &mind->sketch;
        pen_print(pen, INK_PLAIN, "cycle of %d tiles\nfood %d along it\nroute of %d move%s\n",
                  mind->cycle->size,
                  snake_cycle_distance(mind->cycle, sketch->route[0], sketch->food), sketch->moves,
                  text_plural(sketch->moves));
    } else if (scout->from_food.reached) {
        pen_print(pen, INK_PLAIN, "%d tiles searched\n", scout->from_food.reached);
    }
    if (scout->tail != NO_TILE)
        pen_print(pen, INK_PLAIN, "tail reachable in %d\n",
                  bfs_steps(&scout->from_head, scout->tail));
}

void snake_write_panel(Scene *scene, const SnakeMind *mind) {
    Pen *pen = &scene->panel;
    const SnakeState *state = ((const Snake *)scene->world->self)->state;
    pen_print(pen, INK_PLAIN | STYLE_BOLD, "%s\n", scene->mind->brain->name);
    pen_wrap(pen, INK_DIM, "%s\n", scene->mind->brain->summary);
    if (mind) {
        write_rules(scene, mind);
        pen_print(pen, INK_PLAIN, "\n");
        write_workings(pen, mind);
    }
    if (state->meals)
        pen_print(pen, INK_DIM, "\n%.1f moves a meal so far",
                  (double)(scene->world->now->tick - state->hunger) / state->meals);
}
