#include "core/arena.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Each piece is its own heap block, so that a sanitizer sees an overflow from one array into the
// next, and pages that are never touched cost nothing.
struct ArenaPiece {
    ArenaPiece *older;
    size_t bytes;
    max_align_t data[];
};

static void *insist_on(void *memory) {
    if (!memory) {
        fputs("gridwit: out of memory\n", stderr);
        exit(2);
    }
    return memory;
}

void *memory_reserve(void *items, size_t *capacity, size_t count, size_t size) {
    if (count <= *capacity)
        return items;
    *capacity = 2 * count;
    return insist_on(realloc(items, *capacity * size));
}

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    size_t bytes = count * size;
    ArenaPiece *piece = insist_on(calloc(1, sizeof *piece + bytes));
    piece->older = arena->newest;
    piece->bytes = bytes;
    arena->newest = piece;
    arena->bytes += bytes;
    return piece->data;
}

char *arena_copy_text(Arena *arena, const char *text) {
    size_t bytes = strlen(text) + 1;
    return memcpy(arena_alloc(arena, bytes, 1), text, bytes);
}

void *arena_grow(Arena *arena, void *items, int count, size_t size) {
    if (count == 0)
        return arena_alloc(arena, 1, size);
    bool full = (count & (count - 1)) == 0; // capacities are powers of two
    return full ? memcpy(arena_alloc(arena, 2 * (size_t)count, size), items, (size_t)count * size)
                : items;
}

void arena_free(Arena *arena) {
    for (ArenaPiece *piece = arena->newest, *older; piece; piece = older) {
        older = piece->older;
        free(piece);
    }
    *arena = (Arena){0};
}

void arena_save(const Arena *arena, unsigned char *buffer) {
    for (const ArenaPiece *piece = arena->newest; piece; piece = piece->older) {
        memcpy(buffer, piece->data, piece->bytes);
        buffer += piece->bytes;
    }
}

void arena_restore(Arena *arena, const unsigned char *buffer) {
    for (ArenaPiece *piece = arena->newest; piece; piece = piece->older) {
        memcpy(piece->data, buffer, piece->bytes);
        buffer += piece->bytes;
    }
}
