// A binary heap: the priority queue for keys that may come in any order.
#ifndef CORE_HEAP_H
#define CORE_HEAP_H

#include <stdint.h>

#include "core/arena.h"

// An entry is one word, key above item, so that ordering two takes one comparison.
enum { HEAP_ITEM_BITS = 21, HEAP_ITEM_MASK = (1 << HEAP_ITEM_BITS) - 1 };

// The root is entry 1, and the children of entry n are 2n and 2n + 1. Entry 0 stays zero, less
// than any other, which stops whatever rises.
typedef struct {
    uint64_t *entries;
    int count; // set to 0 to empty the heap
    int capacity;
} Heap;

// Items are numbered from 0. To lower one's key, push it again: it may then come out more than
// once, but with its least key first.
void heap_init(Heap *heap, int items, Arena *arena);
// Makes room, by keeping only the least key of each item.
void heap_drop_repeats(Heap *heap);

static inline void heap_rise(uint64_t *entries, unsigned hole, uint64_t entry) {
    for (; entries[hole / 2] > entry; hole /= 2)
        entries[hole] = entries[hole / 2];
    entries[hole] = entry;
}

// The key must not be negative, and must fit the rest of a word.
static inline void heap_push(Heap *heap, int64_t key, int32_t item) {
    if (heap->count == heap->capacity)
        heap_drop_repeats(heap);
    heap_rise(heap->entries, (unsigned)++heap->count,
              (uint64_t)key << HEAP_ITEM_BITS | (uint64_t)item);
}

// Removes and returns the item of least key; -1 if the heap is empty.
//
// The hole sinks all the way before the last entry fills it, since that entry nearly always
// belongs at the bottom, and asking on the way down is a branch that cannot be predicted.
static inline int32_t heap_pop(Heap *heap) {
    if (heap->count == 0)
        return -1;
    uint64_t *entries = heap->entries, least = entries[1];
    unsigned last = (unsigned)heap->count--, hole = 1;
    for (unsigned child = 2; child < last; hole = child, child *= 2) {
        child += entries[child + 1] < entries[child];
        entries[hole] = entries[child];
    }
    heap_rise(entries, hole, entries[last]);
    return (int32_t)(least & HEAP_ITEM_MASK);
}

#endif
