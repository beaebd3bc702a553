// Copies of a world's state, from which any moment is a short replay away. Close ones cover where
// the world has lately been, and sparse ones the whole game. Their number is fixed.
#ifndef ENGINE_RECORD_KEYFRAMES_H
#define ENGINE_RECORD_KEYFRAMES_H

#include "engine/record/journal.h"

typedef struct {
    Bookmark bookmark;
    unsigned char *state;
    bool is_taken;
} Keyframe;

typedef struct {
    Keyframe *close; // a ring
    int close_count;
    Keyframe *sparse; // in order; when they run out, every other one goes
    int sparse_count, most_sparse;
    int64_t sparse_gap; // in events
    Arena arena;
} Keyframes;

// Takes the first.
void keyframes_open(Keyframes *keyframes, const World *world);
void keyframes_close(Keyframes *keyframes);
// Call after each event. Takes whichever are due.
void keyframes_pass(Keyframes *keyframes, const World *world, Bookmark here);
// The latest that is past neither limit, or else the first.
const Keyframe *keyframes_find(const Keyframes *keyframes, int64_t position, int64_t tick);
void keyframes_drop_after(Keyframes *keyframes, int64_t position);
// Returns where the first one then stands.
Bookmark keyframes_drop_older_half(Keyframes *keyframes);

#endif
