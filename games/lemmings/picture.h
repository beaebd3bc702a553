// The parts of the screen, each drawn by a file of its own.
#ifndef LEMMINGS_PICTURE_H
#define LEMMINGS_PICTURE_H

#include "engine/scene.h"
#include "lemmings/preview.h"
#include "lemmings/solver.h"

typedef struct {
    Scene *scene;
    const Colony *colony;
    const Lemming *inspected;     // NULL while the dispatcher, agent 0, is
    const Preview *offer;         // set while a person could post a job at the cursor
    const Job *pointed_at;        // the job under a person's cursor, if any
    const LemmingsSolver *solver; // set while its search or its plan is on show
} LemmingsPicture;

void lemmings_draw(Scene *scene);
void lemmings_draw_layers(const LemmingsPicture *picture);
void lemmings_write_panel(const LemmingsPicture *picture);
void lemmings_write_why(const LemmingsPicture *picture);
void lemmings_write_frame(const LemmingsPicture *picture);

const char *lemmings_record_xray(const Scene *scene, Xray *xray);
void lemmings_draw_xray(Scene *scene);

// The lemming most recently chosen by a search; NULL if there is none.
const Lemming *lemmings_last_searched(const Colony *colony);
// A stand-in for a job that has no worker, whose flood goes as far as it can.
Hire lemmings_vacancy(const Colony *colony, const Job *job);
// "build → at 4,7"
void lemmings_name_job(Pen *pen, Style style, int skill, int facing, Point at);

#endif
