#include "core/bucket_queue.h"

enum { WORDS = BUCKET_QUEUE_SPAN / 64, SUMMARY_WORDS = WORDS / 64 };

void bucket_queue_init(BucketQueue *queue, int capacity, Arena *arena) {
    *queue = (BucketQueue){0};
    queue->first = ARENA_ARRAY(arena, uint32_t, BUCKET_QUEUE_SPAN);
    queue->used = ARENA_ARRAY(arena, uint64_t, WORDS);
    queue->summary = ARENA_ARRAY(arena, uint64_t, SUMMARY_WORDS);
    queue->links = ARENA_ARRAY(arena, BucketLink, capacity + 1);
}

static uint32_t lowest_bit(uint64_t bits) {
    return (uint32_t)__builtin_ctzll(bits);
}

void bucket_queue_clear(BucketQueue *queue) {
    for (uint32_t group = 0; group < SUMMARY_WORDS; group++)
        for (uint64_t *words = &queue->summary[group]; *words; *words &= *words - 1) {
            uint32_t word = group * 64 + lowest_bit(*words);
            for (uint64_t *bits = &queue->used[word]; *bits; *bits &= *bits - 1)
                queue->first[word * 64 + lowest_bit(*bits)] = 0;
        }
    queue->last_link = 0;
    queue->count = 0;
}

void bucket_queue_advance(BucketQueue *queue) {
    uint32_t word = queue->current / 64, group = word / 64;
    queue->used[word] &= ~(UINT64_C(1) << queue->current % 64);
    uint64_t later = queue->used[word] & UINT64_MAX << queue->current % 64;
    if (!later) {
        if (!queue->used[word])
            queue->summary[group] &= ~(UINT64_C(1) << word % 64);
        uint64_t words = queue->summary[group] & (UINT64_MAX - 1) << word % 64;
        while (!words) {
            group = (group + 1) % SUMMARY_WORDS;
            words = queue->summary[group];
        }
        word = group * 64 + lowest_bit(words);
        later = queue->used[word];
    }
    queue->current = word * 64 + lowest_bit(later);
}
