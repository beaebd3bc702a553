// A binary heap: the priority queue for keys that may come in any order.
#ifndef CORE_HEAP_H
#define CORE_HEAP_H

#include <stdint.h>

#include "core/arena.h"

// An entry is one word, key above item, so that ordering two takes one comparison.
enum { HEAP_ITEM_BITS = 21, HEAP_ITEM_MASK = (1 << HEAP_ITEM_BITS) - 1 };

#define HEAP_NO_ENTRY UINT64_MAX

// The root is entry 1, and the children of entry n are 2n and 2n + 1. Entry 0 stays zero, less
// than any other, which stops whatever rises.
typedef struct {
    uint64_t *entries;
    int count, capacity;
    // The least entry pushed since the last pop waits outside, as it is often the next to leave.
    uint64_t held;
} Heap;

// Items are numbered from 0. To lower one's key, push it again: it may then come out more than
// once, but with its least key first.
void heap_init(Heap *heap, int items, Arena *arena);
// Makes room, by keeping only the least key of each item.
void heap_drop_repeats(Heap *heap);

static inline void heap_clear(Heap *heap) {
    heap->count = 0;
    heap->held = HEAP_NO_ENTRY;
}

static inline void heap_rise(uint64_t *entries, unsigned hole, uint64_t entry) {
    for (; entries[hole / 2] > entry; hole /= 2)
        entries[hole] = entries[hole / 2];
    entries[hole] = entry;
}

// Puts an entry in place of the root. The hole sinks all the way first, since most entries belong
// near the bottom, and asking on the way down is a branch that cannot be predicted.
static inline void heap_replace_root(Heap *heap, uint64_t entry) {
    uint64_t *entries = heap->entries;
    unsigned count = (unsigned)heap->count, hole = 1;
    entries[count + 1] = HEAP_NO_ENTRY; // so that an only child has a sibling
    for (unsigned child = 2; child <= count; hole = child, child *= 2) {
        child += entries[child + 1] < entries[child];
        entries[hole] = entries[child];
    }
    heap_rise(entries, hole, entry);
}

// The key must not be negative, and must fit the rest of a word.
static inline void heap_push(Heap *heap, int64_t key, int32_t item) {
    uint64_t entry = (uint64_t)key << HEAP_ITEM_BITS | (uint64_t)item;
    uint64_t greater = entry > heap->held ? entry : heap->held;
    heap->held = entry > heap->held ? heap->held : entry;
    if (greater == HEAP_NO_ENTRY)
        return;
    if (heap->count == heap->capacity)
        heap_drop_repeats(heap);
    heap_rise(heap->entries, (unsigned)++heap->count, greater);
}

// Removes and returns the item of least key; -1 if the heap is empty.
static inline int32_t heap_pop(Heap *heap) {
    uint64_t held = heap->held, root = heap->entries[1];
    heap->held = HEAP_NO_ENTRY;
    if (heap->count == 0)
        return held == HEAP_NO_ENTRY ? -1 : (int32_t)(held & HEAP_ITEM_MASK);
    if (held >> HEAP_ITEM_BITS <= root >> HEAP_ITEM_BITS)
        return (int32_t)(held & HEAP_ITEM_MASK);
    heap_replace_root(heap, held == HEAP_NO_ENTRY ? heap->entries[heap->count--] : held);
    return (int32_t)(root & HEAP_ITEM_MASK);
}

#endif
