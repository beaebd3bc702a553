// The screen: the board, the overlays on it, the thoughts beside it, and the x-ray.
#ifndef STEALTH_PICTURE_H
#define STEALTH_PICTURE_H

#include "engine/paint.h"
#include "stealth/glyphs.h"

void stealth_draw(Scene *scene);
Point stealth_focus(const World *world, const View *view);
// Agent 0 is whichever guard matters most at the moment. NULL if the level has none.
const Guard *stealth_inspected(const Stealth *game, const View *view);
// "Watchman 2": his kind, and his place among the level's `guard` lines.
void stealth_print_name(Pen *pen, const Stealth *game, const Guard *guard);

void stealth_draw_overlays(Scene *scene);
void stealth_draw_route(Board *board, Follower follower);

void stealth_draw_panel(Scene *scene);
// NULL if no tree made his last decision.
const BehaviourTree *stealth_tree_in_use(const Stealth *game, const Guard *guard);
// The branch that holds `open` is unfolded. Only nodes with a status in `shown` are answered.
void stealth_draw_tree(Pen *pen, const BehaviourTree *tree, const uint8_t *shown, int open);
// The first `count` of an archer's options.
void stealth_draw_scores(Pen *pen, const Archery *archery, int count);
void stealth_draw_considerations(Pen *pen, const Archery *archery, int option);

void stealth_say_why(Scene *scene);

const char *stealth_record_xray(const Scene *scene, Xray *xray);
void stealth_draw_xray(Scene *scene);

#endif
