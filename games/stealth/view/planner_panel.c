#include "stealth/view/planner_panel.h"

#include "engine/picture/paint.h"

enum { WIDEST_TABLE = 40, TURNS_OF_SETBACK = 8, FACTS_BYTES = 200 };

static void end_row(Pen *pen, Style style, const char *text) {
    pen_column(pen, min_int(pen->area.width, WIDEST_TABLE) - text_width(text));
    pen_print(pen, style, "%s\n", text);
}

// "armed, not man-down"
static const char *spell_facts(Conditions facts, char text[FACTS_BYTES]) {
    text[0] = '\0';
    for (int measure = 0; measure < MEASURE_COUNT; measure++)
        if ((facts.yes | facts.no) >> measure & 1)
            text_append(text, FACTS_BYTES, "%s%s%s", text[0] ? ", " : "",
                        facts.no >> measure & 1 ? "not " : "",
                        stealth_measures.terms[measure].name);
    return text[0] ? text : "nothing";
}

const Setback *stealth_fresh_setback(const Forecast *forecast, const Weighing *weighing) {
    const Setback *setback = &forecast->after->scheme.setback;
    return setback->node == weighing->node &&
                   stealth_turns_since(forecast->game, setback->turn) < TURNS_OF_SETBACK
               ? setback
               : NULL;
}

// Up to and including `last`; the rest were not looked at.
static void draw_goals(Pen *pen, const Chooser *chooser, const Weighing *weighing, int last) {
    pen_print(pen, INK_DIM, "The first goal unmet:\n");
    for (int goal = 0; goal < chooser->goal_count; goal++) {
        bool is_chosen = goal == weighing->goal && goal <= last;
        Style style = is_chosen ? INK_GOLD | STYLE_BOLD : INK_DIM;
        pen_print(pen, style, "%s%s", goal == last ? "►" : " ", chooser->goals[goal].name);
        end_row(pen, style,
                is_chosen                        ? " now"
                : last >= 0 && goal > last       ? ""
                : weighing->hopeless >> goal & 1 ? " no way"
                                                 : " no need");
    }
}

void stealth_draw_scheme(Pen *pen, const Forecast *forecast, const Weighing *weighing) {
    const Chooser *chooser = forecast_chooser(forecast, weighing);
    const Setback *setback = stealth_fresh_setback(forecast, weighing);
    draw_goals(pen, chooser, weighing, weighing->goal);
    if (weighing->length > 0) {
        pen_print(pen, INK_DIM, "Cheapest plan:");
        end_row(pen, INK_DIM, "cost");
    }
    for (int step = 0; step < weighing->length; step++) {
        Style style = step == 0 ? INK_GOLD | STYLE_BOLD : INK_PLAIN;
        char cost[16];
        snprintf(cost, sizeof cost, " %d", chooser->actions[weighing->plan[step]].cost);
        pen_print(pen, style, "%s%d %s", step == 0 ? "►" : " ", step + 1,
                  forecast_choice_name(forecast, weighing->node, weighing->plan[step]));
        end_row(pen, style, cost);
    }
    if (setback)
        pen_wrap(pen, INK_RED, "× %s: %s%s\n",
                 forecast_choice_name(forecast, weighing->node, setback->action),
                 chooser->actions[setback->action].needs.yes >> setback->lack & 1 ? "no " : "",
                 stealth_measures.terms[setback->lack].name);
}

const GoalPlanner *stealth_replan(const Forecast *forecast, const Weighing *weighing, int goal) {
    const Chooser *chooser = forecast_chooser(forecast, weighing);
    GoalPlanner *planner = &forecast->game->planner;
    planner->expansion_count = 0;
    planner->goal_node = BEST_FIRST_NONE;
    if (weighing->wanted >> goal & 1)
        goal_planner_run(planner, chooser->actions, chooser->count, weighing->facts,
                         chooser->goals[goal].wants, NULL, 0);
    return planner;
}

void stealth_draw_goal(Scene *scene, const Forecast *forecast, const Weighing *weighing, int goal) {
    const Chooser *chooser = forecast_chooser(forecast, weighing);
    const Goal *own = &chooser->goals[goal];
    char wants[FACTS_BYTES], holds[FACTS_BYTES];
    draw_goals(&scene->panel, chooser, weighing, goal);
    pen_wrap(&scene->why, INK_PLAIN, "\"%s\" wants %s. %s", own->name,
             spell_facts(own->wants, wants),
             !(weighing->wanted >> goal & 1) ? "That is so already, or does not matter just now."
             : goal == weighing->goal        ? "That is not so, and A* looks for the cheapest way."
                                      : "That is not so, but A* finds no way to make it so.");
    if (!(weighing->wanted >> goal & 1))
        return;
    paint_heading(&scene->panel, "Facts that hold");
    pen_wrap(&scene->panel, INK_SKY, "%s\n", spell_facts((Conditions){weighing->facts}, holds));
}

// How many expansions came before this node's own; all of them if it had none.
static int turn_of(const GoalPlanner *planner, int node) {
    int turn = 0;
    while (turn < planner->expansion_count && planner->expansions[turn] != node)
        turn++;
    return turn;
}

typedef struct {
    Pen *pen;
    const Forecast *forecast;
    const GoalPlanner *planner;
    int chooser_node, expanded, newest;
} SearchPicture;

static void draw_state(const SearchPicture *picture, int node, int depth) {
    const GoalPlanner *planner = picture->planner;
    const BestFirstNode *nodes = planner->search.nodes;
    bool is_open = turn_of(planner, node) >= picture->expanded;
    Style style = node == picture->newest ? INK_GOLD | STYLE_BOLD : is_open ? INK_PLAIN : INK_DIM;
    char sum[32];
    snprintf(sum, sizeof sum, " %d+%d", nodes[node].cost, nodes[node].estimate);
    pen_print(picture->pen, style, "%s%*s%s", node == picture->newest ? "►" : " ", depth, "",
              depth ? forecast_choice_name(picture->forecast, picture->chooser_node,
                                           planner->reached_by[node])
                    : "as things stand");
    end_row(picture->pen, style, sum);
    for (int child = node + 1; child < planner->search.count && !is_open; child++)
        if (nodes[child].parent == node)
            draw_state(picture, child, depth + 1);
}

void stealth_draw_goal_search(Scene *scene, const Forecast *forecast, const Weighing *weighing,
                              int goal, int expanded) {
    const Chooser *chooser = forecast_chooser(forecast, weighing);
    const GoalPlanner *planner = stealth_replan(forecast, weighing, goal);
    bool has_ended = expanded > planner->expansion_count;
    int newest = has_ended ? planner->goal_node : planner->expansions[expanded - 1];
    const BestFirstNode *node = &planner->search.nodes[newest];
    char gives[FACTS_BYTES];
    pen_print(&scene->panel, INK_DIM, "A* over plans");
    end_row(&scene->panel, INK_DIM, "cost+guess");
    draw_state(&(SearchPicture){&scene->panel, forecast, planner, weighing->node,
                                min_int(expanded, planner->expansion_count), newest},
               0, 0);
    if (newest == 0) {
        pen_wrap(&scene->why, INK_PLAIN,
                 "From the facts as they stand, A* tries each action whose needs are met.");
        return;
    }
    int action = planner->reached_by[newest];
    pen_wrap(&scene->why, INK_PLAIN, "\"%s\" has the least total, %d, and gives %s. %s",
             forecast_choice_name(forecast, weighing->node, action), node->cost + node->estimate,
             spell_facts(chooser->actions[action].gives, gives),
             has_ended ? "That meets the goal." : "A* tries what could follow it.");
}
