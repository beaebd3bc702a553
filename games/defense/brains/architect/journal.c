#include "defense/brains/architect/journal.h"

#include <string.h>

MazeJournal *defense_new_journal(Size size, int whole_mazes, int variations, Arena *arena) {
    MazeJournal *journal = ARENA_NEW(arena, MazeJournal);
    journal->attempts = ARENA_ARRAY(arena, Attempt, whole_mazes + variations);
    journal->mazes = arena_alloc(arena, (size_t)whole_mazes, (size_t)size_area(size));
    return journal;
}

void defense_note_attempt(MazeJournal *journal, Attempt attempt, const Grid *maze) {
    size_t area = (size_t)size_area(maze->size);
    if (attempt.kind != ATTEMPT_VARIATION)
        attempt.weights =
            memcpy(journal->mazes + area * (size_t)journal->maze_count++, maze->weight, area);
    journal->attempts[journal->count++] = attempt;
}

void defense_recall_maze(const MazeJournal *journal, int index, const Grid *terrain, Grid *maze) {
    const Attempt *wanted = &journal->attempts[index], *attempt = wanted;
    while (attempt->kind == ATTEMPT_VARIATION)
        attempt--;
    memcpy(maze->weight, attempt->weights, (size_t)size_area(maze->size));
    while (attempt++ < wanted) {
        if (!attempt->trial.accepted)
            continue;
        if (attempt->raised != NO_TILE)
            maze->weight[attempt->raised] = GRID_BLOCKED;
        if (attempt->razed != NO_TILE)
            maze->weight[attempt->razed] = terrain->weight[attempt->razed];
    }
    grid_refresh(maze);
}
