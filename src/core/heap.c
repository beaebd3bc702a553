#include "core/heap.h"

// The root is entry 1, and the children of entry n are 2n and 2n + 1. Entry 0 stays zero, less
// than any other, which stops whatever rises.
void heap_init(Heap *heap, int capacity, Arena *arena) {
    *heap = (Heap){ARENA_ARRAY(arena, uint64_t, capacity + 1), 0};
}

static void rise(uint64_t *entries, int hole, uint64_t entry) {
    for (; entries[hole / 2] > entry; hole /= 2)
        entries[hole] = entries[hole / 2];
    entries[hole] = entry;
}

void heap_push(Heap *heap, int64_t key, int32_t item) {
    rise(heap->entries, ++heap->count, (uint64_t)key << HEAP_ITEM_BITS | (uint64_t)item);
}

// The hole sinks all the way before the last entry fills it, since that entry nearly always
// belongs at the bottom and asking on the way down is a branch that cannot be predicted.
int32_t heap_pop(Heap *heap) {
    if (heap->count == 0)
        return -1;
    uint64_t *entries = heap->entries, least = entries[1];
    int last = heap->count--, hole = 1;
    for (int child = 2; child < last; hole = child, child *= 2) {
        child += entries[child + 1] < entries[child];
        entries[hole] = entries[child];
    }
    rise(entries, hole, entries[last]);
    return (int32_t)(least & ((1 << HEAP_ITEM_BITS) - 1));
}
