// A binary heap: the priority queue for keys that may come in any order.
#ifndef CORE_HEAP_H
#define CORE_HEAP_H

#include <stdint.h>

#include "core/arena.h"

// An entry is one word, key above item, so that ordering two takes one comparison.
enum { HEAP_ITEM_BITS = 21 };

typedef struct {
    uint64_t *entries;
    int count; // set to 0 to empty the heap
} Heap;

void heap_init(Heap *heap, int capacity, Arena *arena);
// Neither may be negative; the item fits HEAP_ITEM_BITS and the key the rest of a word.
void heap_push(Heap *heap, int64_t key, int32_t item);
// Removes and returns the item of least key. -1 if the heap is empty.
int32_t heap_pop(Heap *heap);

#endif
