#include "cli/result.h"

#include <inttypes.h>

enum { ERROR_LINES = 8, ERROR_BYTES = 3 * CHILD_ERRORS_BYTES };

// `text`, to be cut into lines, or NULL if there are none.
static char *last_errors(const Mind *forfeiter, char text[ERROR_BYTES]) {
    bot_last_errors(forfeiter->bot, ERROR_LINES, text, ERROR_BYTES);
    return text[0] ? text : NULL;
}

void result_print(const Match *match, const char *remark) {
    const Moment *now = match->world.now;
    printf("%s, seed %" PRIu64 ": %s after %" PRId64 " tick%s, score %" PRId64 "%s\n",
           match->autopilot->name, match->seed, match_result(match), now->tick,
           text_plural(now->tick), now->score, remark);
    const Mind *forfeiter = match_forfeiter(match);
    if (!forfeiter)
        return;
    printf("  %s %s\n", forfeiter->seat ? "Its opponent forfeited: it" : "It",
           forfeiter->bot->cause);
    char errors[ERROR_BYTES], *rest = last_errors(forfeiter, errors);
    for (const char *line; rest && (line = text_next_line(&rest));)
        printf("  | %s\n", line);
}

static void write_forfeit(const Mind *forfeiter, Json *json) {
    json_text(json, forfeiter->seat ? "opponent_cause" : "cause", forfeiter->bot->cause);
    json_begin_array(json, forfeiter->seat ? "opponent_stderr" : "stderr");
    char errors[ERROR_BYTES], *rest = last_errors(forfeiter, errors);
    for (const char *line; rest && (line = text_next_line(&rest));)
        json_text(json, NULL, line);
    json_end_array(json);
}

void result_write_json(const Match *match, Json *json) {
    const World *world = &match->world;
    const Game *game = world->game;
    json_text(json, "result", match_result(match));
    if (match_forfeiter(match))
        write_forfeit(match_forfeiter(match), json);
    json_integer(json, "ticks", world->now->tick);
    json_integer(json, "score", world->now->score);
    if (game->report)
        game->report(world, json);
    if (game->seating) {
        const Brain *opponent = match->guest ? match->guest : game->seating(world).brains[1];
        json_text(json, GAME_OPPONENT, opponent ? opponent->name : "human");
    }
}
