// Memory with one lifetime: allocated piece by piece and freed at once. All of it can be saved and
// restored together, which is what a keyframe is.
#ifndef CORE_ARENA_H
#define CORE_ARENA_H

#include <stdbool.h>
#include <stddef.h>

typedef struct ArenaPiece ArenaPiece;

// Starts empty when zeroed.
typedef struct {
    ArenaPiece *newest;
    size_t bytes;
} Arena;

#define ARENA_NEW(arena, Type) ARENA_ARRAY(arena, Type, 1)
#define ARENA_ARRAY(arena, Type, count) ((Type *)arena_alloc(arena, (size_t)(count), sizeof(Type)))

// Zeroed memory. Never NULL: running out ends the program with a message.
__attribute__((returns_nonnull)) void *arena_alloc(Arena *arena, size_t count, size_t size);
char *arena_copy_text(Arena *arena, const char *text);
// Returns an array with room for one more item: `items` itself, or a copy of twice the size.
void *arena_grow(Arena *arena, void *items, int count, size_t size);
void arena_free(Arena *arena);

// For an array too large to leave its outgrown copies in an arena: `items`, moved if need be to
// have room for `count`. Its owner frees it.
void *memory_reserve(void *items, size_t *capacity, size_t count, size_t size);

// To and from a flat buffer of `arena->bytes`.
void arena_save(const Arena *arena, unsigned char *buffer);
void arena_restore(Arena *arena, const unsigned char *buffer);

#endif
