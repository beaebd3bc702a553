// Union-find: sets that can be merged, and asked which of them an item is in.
//
// Items are numbered from 0, and `parents` is a forest with a tree for each set. An item that is
// its own parent is a root, and names its set. The root is always the set's least item.
#ifndef AI_UNION_FIND_H
#define AI_UNION_FIND_H

#include <stdbool.h>
#include <stdint.h>

// Each item passed is hung from its grandparent, which halves the way for next time.
static inline int32_t union_find_root(int32_t *parents, int32_t item) {
    while (parents[item] != item) {
        parents[item] = parents[parents[item]];
        item = parents[item];
    }
    return item;
}

// False if the two were in one set already.
static inline bool union_find_join(int32_t *parents, int32_t one, int32_t other) {
    one = union_find_root(parents, one);
    other = union_find_root(parents, other);
    if (one < other)
        parents[other] = one;
    else
        parents[one] = other;
    return one != other;
}

#endif
