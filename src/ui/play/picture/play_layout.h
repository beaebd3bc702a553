// Shares the rows of the play screen between the board and the text under it. The board comes
// first; rows that it leaves go to the Next line, then the legend, then the switches, then air.
#ifndef UI_PLAY_PICTURE_PLAY_LAYOUT_H
#define UI_PLAY_PICTURE_PLAY_LAYOUT_H

#include "engine/scene.h"

// A part that gets no rows has no height.
typedef struct {
    Rect stage, why, tools, legend, timeline;
    bool has_switch_bar; // above the keys; without it the switches end the legend
} PlayLayout;

PlayLayout play_layout(const Scene *scene, const Canvas *canvas, bool shows_tools,
                       bool has_timeline);

#endif
