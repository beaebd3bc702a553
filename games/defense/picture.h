// Drawing: draw.c paints the board, captions.c the lines around it, panel.c the thoughts, and
// xray.c the growth of a flow field.
#ifndef DEFENSE_PICTURE_H
#define DEFENSE_PICTURE_H

#include "defense/brains.h"
#include "defense/glyphs.h"
#include "defense/preview.h"
#include "engine/paint.h"

// A scene, with what its painters all need looked up once.
typedef struct {
    Scene *scene;
    const Defense *defense;
    const Preview *preview;
    const Builder *builder; // NULL unless the brain has something to show
    const Creep *inspected; // NULL for the first agent, who is whoever builds
    const Tower *tower;     // under a person's cursor, or NULL
    bool building;          // a person is at the cursor
} Picture;

void defense_draw(Scene *scene);
void defense_write_captions(const Picture *picture);
void defense_write_panel(const Picture *picture);
// The `why` line while a brain plays.
void defense_explain_brain(const Picture *picture);

const Creep *defense_inspected(const Defense *defense, const View *view);
const char *defense_record_xray(const Scene *scene, Xray *xray);
void defense_draw_xray(const Picture *picture);

#endif
