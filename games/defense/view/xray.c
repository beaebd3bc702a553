#include "defense/view/xray.h"

#include "defense/view/xray/field.h"
#include "defense/view/xray/maze.h"
#include "defense/view/xray/review.h"
#include "defense/view/xray/shopping.h"

const char *defense_xray(const Scene *scene, Xray *xray) {
    enum { STRIDE = 1000 };
    Picture picture = defense_picture(scene);
    xray->memory = ARENA_NEW(&xray->arena, DefenseXray);
    budget_begin(&xray->budget, BUDGET_UNLIMITED, STRIDE);
    if (!picture.is_about_builder) {
        defense_record_field(picture.state, &picture.creep, xray);
        return NULL;
    }
    const Plan *plan = &picture.builder->plan;
    bool has_maze = plan->searches > 0 && plan->journal->search == plan->searches;
    snprintf(xray->title, sizeof xray->title, "%s's %s", scene->mind->brain->name,
             has_maze ? "search" : "shopping");
    if (has_maze)
        defense_record_maze(picture.state, plan, xray);
    defense_record_review(&picture.builder->review, xray);
    defense_record_shopping(picture.state, picture.builder, xray);
    return NULL;
}

void defense_draw_xray(const Picture *picture) {
    static void (*const painters[])(const Picture *) = {
        [STEP_ROUND] = defense_draw_round,       [STEP_ATTEMPT] = defense_draw_attempt,
        [STEP_WALL] = defense_draw_wall_order,   [STEP_REHEARSAL] = defense_draw_rehearsal,
        [STEP_THREAT] = defense_draw_threat,     [STEP_OFFER] = defense_draw_offer,
        [STEP_DECISION] = defense_draw_decision,
    };
    painters[shown_step(picture).kind](picture);
}
