#include "engine/record/claims.h"

#include <inttypes.h>

#include "engine/run/run_line.h"

static bool has_seat(const GameFile *file, int seat, Place place, Problems *problems) {
    const Game *game = file->level.game;
    if (seat > 0 && !game->seating)
        problems_error(problems, place, "%s has no second player", game->name);
    return seat == 0 || game->seating;
}

static void check_tick(const GameFile *file, int64_t tick, Place place, Problems *problems) {
    if (tick > file->ending.tick)
        problems_error(problems, place, "the game ends before that, at tick %" PRId64,
                       file->ending.tick);
}

// Only a bot forfeits. It has no `mind` line, and a game with one in the second seat is marked.
static void check_forfeit(const Claims *claims, const GameFile *file, Problems *problems) {
    int seat = file->forfeiter - 1;
    const GameNotes *notes = &file->notes;
    if (!has_seat(file, seat, claims->forfeit, problems))
        return;
    if (file->ending.outcome != OUTCOME_PLAYING)
        problems_error(problems, claims->forfeit, "nobody can forfeit a game that was played out");
    else if (claims->minds[seat].line || (!notes->against_bot && claims->minds[0].line))
        problems_error(problems, claims->forfeit, "only a bot can forfeit, and that seat had none");
    else if (!file->cause[0])
        problems_error(problems, claims->forfeit, "the cause of the forfeit is missing");
}

void claims_check(const Claims *claims, const GameFile *file, Problems *problems) {
    check_tick(file, file->open_tick, claims->moment, problems);
    if (file->forfeiter)
        check_forfeit(claims, file, problems);
    for (int seat = 0; seat < MOST_SEATS; seat++)
        if (claims->minds[seat].line && has_seat(file, seat, claims->minds[seat], problems))
            check_tick(file, file->minds[seat].stint.tick, claims->minds[seat], problems);
    if (claims->run.line)
        run_line_parse(&(Run){0}, file->level.game, file->notes.run.text, claims->run, problems);
}
