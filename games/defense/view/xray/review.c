#include "defense/view/xray/review.h"

#include <inttypes.h>

#include "defense/view/layers.h"
#include "defense/view/pieces.h"

static const char *const ways[ZEALS] = {[ZEAL_NONE] = "no more walls",
                                        [ZEAL_SPARING] = "fewer walls",
                                        [ZEAL_USUAL] = "the maze",
                                        [ZEAL_EAGER] = "walls sooner"};

void defense_record_review(const Review *review, Xray *xray) {
    for (int index = 0; index < review->count; index++)
        xray_add(xray,
                 (XrayStep){STEP_REHEARSAL, index > 0, index == 0, NO_TILE, .values = {index}});
}

static Text tell_ending(const Ending *ending) {
    if (ending->lives == 0)
        return text_of("is lost in wave %d, with %" PRId64 "g earned", ending->waves_called,
                       ending->earned);
    return text_of("is won with %d %s left", ending->lives, ending->lives == 1 ? "life" : "lives");
}

static void write_ending(Pen *pen, const Ending *ending, Style style) {
    pen_print(pen, style, "%s", ways[ending->zeal]);
    if (ending->lives == 0)
        pen_print_right(pen, INK_RED, "lost");
    else
        pen_print_right(pen, INK_GREEN, "%d left", ending->lives);
    pen_print(pen, style, "\n");
}

void defense_draw_rehearsal(const Picture *picture) {
    const Review *review = &picture->builder->review;
    int shown = shown_step(picture).values[0];
    const Ending *ending = &review->endings[shown];
    Pen *pen = &picture->scene->panel;
    defense_draw_towers(picture);
    defense_draw_routes(picture, picture->preview->field, look(LOOK_ROUTE));
    pen_say(&picture->scene->why, INK_PLAIN, NULL, "Rehearsed with %s, the game %s%s.",
            ways[ending->zeal], tell_ending(ending).text,
            ending->zeal == picture->builder->plan.zeal ? ": this way is taken" : "");
    paint_heading(pen, "Rehearse the game");
    pen_wrap(pen, INK_DIM,
             "Play to the end, guessing any waves after the first %d. If that costs lives, try "
             "other ways.\n",
             review->waves_seen);
    paint_heading(pen, "Lives at the end");
    for (int index = 0; index <= shown; index++)
        write_ending(pen, &review->endings[index], index == shown ? INK_PLAIN : INK_DIM);
}
