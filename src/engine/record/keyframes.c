#include "engine/record/keyframes.h"

// Of each sort, as many are kept as fit the memory, within limits.
enum {
    CLOSE_GAP = 64,
    FIRST_SPARSE_GAP = 256,
    MEMORY_A_SORT = 2 << 20,
    FEWEST = 16,
    MOST_CLOSE = 512,
    MOST_SPARSE = 128,
};

static Keyframe *allocate(Arena *arena, int count, size_t bytes) {
    Keyframe *frames = ARENA_ARRAY(arena, Keyframe, count);
    unsigned char *states = arena_alloc(arena, (size_t)count, bytes);
    for (int index = 0; index < count; index++)
        frames[index].state = states + (size_t)index * bytes;
    return frames;
}

static void take(Keyframe *frame, const World *world, Bookmark here) {
    arena_save(&world->state, frame->state);
    frame->bookmark = here;
    frame->is_taken = true;
}

void keyframes_open(Keyframes *keyframes, const World *world) {
    size_t bytes = world->state.bytes;
    int fitting = (int)(MEMORY_A_SORT / bytes);
    *keyframes = (Keyframes){.close_count = clamp_int(fitting, FEWEST, MOST_CLOSE),
                             .most_sparse = clamp_int(fitting, FEWEST, MOST_SPARSE),
                             .sparse_gap = FIRST_SPARSE_GAP};
    keyframes->close = allocate(&keyframes->arena, keyframes->close_count, bytes);
    keyframes->sparse = allocate(&keyframes->arena, keyframes->most_sparse, bytes);
    take(&keyframes->sparse[keyframes->sparse_count++], world, (Bookmark){0});
}

void keyframes_close(Keyframes *keyframes) {
    arena_free(&keyframes->arena);
}

// Swapping hands the memory of the dropped ones to those that are yet to be taken.
static void keep_sparse(Keyframes *keyframes, int first, int stride) {
    int kept = 0;
    for (int index = first; index < keyframes->sparse_count; index += stride) {
        Keyframe dropped = keyframes->sparse[kept];
        keyframes->sparse[kept++] = keyframes->sparse[index];
        keyframes->sparse[index] = dropped;
    }
    keyframes->sparse_count = kept;
}

void keyframes_pass(Keyframes *keyframes, const World *world, Bookmark here) {
    if (here.position % CLOSE_GAP != 0)
        return;
    take(&keyframes->close[here.position / CLOSE_GAP % keyframes->close_count], world, here);
    const Keyframe *last = &keyframes->sparse[keyframes->sparse_count - 1];
    if (here.position < last->bookmark.position + keyframes->sparse_gap)
        return;
    take(&keyframes->sparse[keyframes->sparse_count++], world, here);
    if (keyframes->sparse_count == keyframes->most_sparse) {
        keep_sparse(keyframes, 0, 2);
        keyframes->sparse_gap *= 2;
    }
}

static const Keyframe *find_later(const Keyframe *best, const Keyframe *frames, int count,
                                  Bookmark limit) {
    for (const Keyframe *frame = frames; frame < frames + count; frame++)
        if (frame->is_taken && frame->bookmark.position > best->bookmark.position &&
            frame->bookmark.position <= limit.position && frame->bookmark.tick <= limit.tick)
            best = frame;
    return best;
}

const Keyframe *keyframes_find(const Keyframes *keyframes, int64_t position, int64_t tick) {
    Bookmark limit = {position, tick};
    const Keyframe *sparse =
        find_later(keyframes->sparse, keyframes->sparse, keyframes->sparse_count, limit);
    return find_later(sparse, keyframes->close, keyframes->close_count, limit);
}

void keyframes_drop_after(Keyframes *keyframes, int64_t position) {
    while (keyframes->sparse[keyframes->sparse_count - 1].bookmark.position > position)
        keyframes->sparse_count--;
    for (int index = 0; index < keyframes->close_count; index++)
        keyframes->close[index].is_taken &= keyframes->close[index].bookmark.position <= position;
}

Bookmark keyframes_drop_older_half(Keyframes *keyframes) {
    keep_sparse(keyframes, keyframes->sparse_count / 2, 1);
    return keyframes->sparse[0].bookmark;
}
