#include "core/bucket_queue.h"

void bucket_queue_init(BucketQueue *queue, int items, Arena *arena) {
    *queue = (BucketQueue){0};
    queue->cells = ARENA_ARRAY(arena, uint32_t, bucket_queue_cell(items));
    queue->used = ARENA_ARRAY(arena, uint64_t, BUCKET_QUEUE_SPAN / 64);
    queue->summary = ARENA_ARRAY(arena, uint64_t, BUCKET_QUEUE_GROUPS);
}

void bucket_queue_clear(BucketQueue *queue, int64_t least) {
    for (int group = 0; group < BUCKET_QUEUE_GROUPS; group++)
        for (uint64_t *words = &queue->summary[group]; *words; *words &= *words - 1) {
            int word = group * 64 + __builtin_ctzll(*words);
            for (uint64_t *bits = &queue->used[word]; *bits; *bits &= *bits - 1)
                queue->cells[bucket_queue_head((uint32_t)(word * 64 + __builtin_ctzll(*bits)))] = 0;
        }
    queue->current = (uint32_t)least % BUCKET_QUEUE_SPAN;
    queue->count = 0;
}
