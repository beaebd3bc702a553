// A priority queue for keys that never fall and never leap far, as in Dijkstra's search and A*.
//
// Each key has its own bucket in a ring, so nothing is ever compared. A bit for each bucket, and a
// bit for each word of those, finds the next one in use. Equal keys leave last in, first out.
#ifndef CORE_BUCKET_QUEUE_H
#define CORE_BUCKET_QUEUE_H

#include <stdint.h>

#include "core/arena.h"

// A key must be at least the last one popped, and less than this much above it.
enum { BUCKET_QUEUE_SPAN = 1 << 16 };

typedef struct {
    int32_t item;
    uint32_t next; // 0 ends a bucket
} BucketLink;

typedef struct {
    uint32_t *first;   // for each bucket
    uint64_t *used;    // a bit for each bucket
    uint64_t *summary; // a bit for each word of `used`
    BucketLink *links;
    uint32_t last_link, current;
    int count;
} BucketQueue;

// `capacity` bounds the pushes between one clearing and the next.
void bucket_queue_init(BucketQueue *queue, int capacity, Arena *arena);
// Empties the queue, in time that depends on what was left in it. Any key may come first.
void bucket_queue_clear(BucketQueue *queue);
// Moves `current` on to the next bucket in use.
void bucket_queue_advance(BucketQueue *queue);

static inline void bucket_queue_push(BucketQueue *queue, int64_t key, int32_t item) {
    uint32_t bucket = (uint32_t)key % BUCKET_QUEUE_SPAN, link = ++queue->last_link;
    queue->links[link] = (BucketLink){item, queue->first[bucket]};
    queue->first[bucket] = link;
    queue->used[bucket / 64] |= UINT64_C(1) << bucket % 64;
    queue->summary[bucket / 4096] |= UINT64_C(1) << bucket / 64 % 64;
    queue->count++;
}

// Removes and returns the item of least key; -1 if the queue is empty.
static inline int32_t bucket_queue_pop(BucketQueue *queue) {
    if (queue->count == 0)
        return -1;
    if (!queue->first[queue->current])
        bucket_queue_advance(queue);
    BucketLink link = queue->links[queue->first[queue->current]];
    queue->first[queue->current] = link.next;
    queue->count--;
    return link.item;
}

#endif
