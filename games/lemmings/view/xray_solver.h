// The solver's search: each plan that it extends or tries, and how that one ends.
#ifndef LEMMINGS_VIEW_XRAY_SOLVER_H
#define LEMMINGS_VIEW_XRAY_SOLVER_H

#include "engine/scene.h"

const char *xray_solver_record(const Scene *scene, Xray *xray);

#endif
