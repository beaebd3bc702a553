// A field of the view's own, on which it plays out the lines that a brain has in mind.
#ifndef DUEL_VIEW_VIEW_H
#define DUEL_VIEW_VIEW_H

#include "duel/brains/survey.h"
#include "duel/brains/thought.h"
#include "engine/scene.h"

typedef struct {
    DuelField field;
    DuelSurvey survey;
} DuelView;

void duel_open_view(const World *world, View *view);
// The present position after some of a line's moves, surveyed so many steps from the heads. It
// lasts until the next call.
DuelView *duel_imagine(const Scene *scene, const DuelLine *line, int moves, int steps);
// The same for a whole line, or for the present position.
DuelView *duel_view_after(const Scene *scene, const DuelLine *line);
DuelView *duel_view_now(const Scene *scene);
// The most moves that a light cycle could last in its own territory.
int duel_room_of(DuelView *view, int seat);

// "up", "right" and so on.
extern const char *const duel_way_words[FOUR_WAYS];

#endif
