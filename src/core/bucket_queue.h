// A priority queue for keys that never fall and never leap far, as in Dijkstra's search and A*.
//
// Each key has its own bucket in a ring, so nothing is ever compared. A bit for each bucket, and a
// bit for each word of those, finds the next one in use. Equal keys leave last in, first out.
#ifndef CORE_BUCKET_QUEUE_H
#define CORE_BUCKET_QUEUE_H

#include <stdint.h>

#include "core/arena.h"

enum {
    BUCKET_QUEUE_SPAN = 1 << 16,
    // A key must be at least the last one popped, and less than this much above it, so that it
    // cannot come round the ring into the same word.
    BUCKET_QUEUE_LEAP = BUCKET_QUEUE_SPAN - 64,
    BUCKET_QUEUE_GROUPS = BUCKET_QUEUE_SPAN / 64 / 64,
};

// A bucket is a doubly linked list. All links are indices into one array, which holds the head of
// each bucket and then two cells for each item: its next, and the cell that points to it.
typedef struct {
    uint32_t *cells;
    uint64_t *used;    // a bit for each bucket; it may have been emptied since
    uint64_t *summary; // a bit for each word of `used`
    uint32_t current;
    int count;
} BucketQueue;

// Items are numbered from 0, and each may be in the queue once.
void bucket_queue_init(BucketQueue *queue, int items, Arena *arena);
// Empties the queue, in time that depends on what was left in it, ready for keys from `least` up.
void bucket_queue_clear(BucketQueue *queue, int64_t least);

// Cells 0 and 1 stand for the end of a list, so that linking to it needs no special case.
static inline uint32_t bucket_queue_head(uint32_t bucket) {
    return 2 + bucket;
}

static inline uint32_t bucket_queue_cell(int32_t item) {
    return bucket_queue_head(BUCKET_QUEUE_SPAN) + 2 * (uint32_t)item;
}

static inline void bucket_queue_link(BucketQueue *queue, uint32_t from, uint32_t to) {
    queue->cells[from] = to;
    queue->cells[to + 1] = from;
}

static inline void bucket_queue_push(BucketQueue *queue, int64_t key, int32_t item) {
    uint32_t bucket = (uint32_t)key % BUCKET_QUEUE_SPAN, cell = bucket_queue_cell(item);
    bucket_queue_link(queue, cell, queue->cells[bucket_queue_head(bucket)]);
    bucket_queue_link(queue, bucket_queue_head(bucket), cell);
    queue->used[bucket / 64] |= UINT64_C(1) << bucket % 64;
    queue->summary[bucket / 64 / 64] |= UINT64_C(1) << bucket / 64 % 64;
    queue->count++;
}

// Whether a key equals the last one popped.
static inline bool bucket_queue_is_least(const BucketQueue *queue, int64_t key) {
    return (uint32_t)key % BUCKET_QUEUE_SPAN == queue->current;
}

// The item must be in the queue.
static inline void bucket_queue_remove(BucketQueue *queue, int32_t item) {
    uint32_t cell = bucket_queue_cell(item);
    bucket_queue_link(queue, queue->cells[cell + 1], queue->cells[cell]);
    queue->count--;
}

// Leaves an empty bucket for the next one in use.
static inline void bucket_queue_advance(BucketQueue *queue) {
    uint32_t word = queue->current / 64, group = word / 64;
    queue->used[word] &= ~(UINT64_C(1) << queue->current % 64);
    queue->summary[group] &= ~((uint64_t)!queue->used[word] << word % 64);
    uint64_t words = queue->summary[group] & UINT64_MAX << word % 64;
    while (!words) {
        group = (group + 1) % BUCKET_QUEUE_GROUPS;
        words = queue->summary[group];
    }
    word = group * 64 + (uint32_t)__builtin_ctzll(words);
    queue->current = word * 64 + (uint32_t)__builtin_ctzll(queue->used[word]);
}

// Removes and returns the item of least key; -1 if the queue is empty.
static inline int32_t bucket_queue_pop(BucketQueue *queue) {
    if (queue->count == 0)
        return -1;
    while (!queue->cells[bucket_queue_head(queue->current)])
        bucket_queue_advance(queue);
    uint32_t head = bucket_queue_head(queue->current), cell = queue->cells[head];
    bucket_queue_link(queue, head, queue->cells[cell]);
    queue->count--;
    return (int32_t)((cell - bucket_queue_cell(0)) / 2);
}

#endif
