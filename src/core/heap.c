#include "core/heap.h"

#include <assert.h>
#include <stdlib.h>

void heap_init(Heap *heap, int items, Arena *arena) {
    assert(items <= HEAP_ITEM_MASK);
    int capacity = items + items / 2 + 1;
    *heap = (Heap){ARENA_ARRAY(arena, uint64_t, capacity + 2), 0, capacity, HEAP_NO_ENTRY};
}

static int by_item_then_key(const void *first, const void *second) {
    uint64_t a = *(const uint64_t *)first, b = *(const uint64_t *)second;
    if ((a ^ b) & HEAP_ITEM_MASK) {
        a &= HEAP_ITEM_MASK;
        b &= HEAP_ITEM_MASK;
    }
    return (a > b) - (a < b);
}

void heap_drop_repeats(Heap *heap) {
    qsort(heap->entries + 1, (size_t)heap->count, sizeof *heap->entries, by_item_then_key);
    unsigned kept = 0;
    uint64_t previous = UINT64_MAX;
    for (int index = 1; index <= heap->count; index++) {
        uint64_t entry = heap->entries[index], item = entry & HEAP_ITEM_MASK;
        if (item != previous)
            heap_rise(heap->entries, ++kept, entry);
        previous = item;
    }
    heap->count = (int)kept;
}
