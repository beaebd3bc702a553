#include "tictactoe/rules.h"

#include "tictactoe/levels.h"

void *tictactoe_open(World *world) {
    const Level *level = world->level;
    TicTacToe *game = ARENA_NEW(&world->state, TicTacToe);
    tictactoe_read_marks(level, &game->marks);
    bool chosen = level->values[SETTING_SIDE].given;
    game->side =
        (uint8_t)(chosen ? (Mark)level_number(level, SETTING_SIDE) : marks_turn(&game->marks));
    game->opponent = (uint8_t)level_number(level, SETTING_OPPONENT);
    return game;
}

Tile tictactoe_last_move(const TicTacToe *game) {
    return game->move_count ? game->moves[game->move_count - 1] : NO_TILE;
}

Mark tictactoe_winner(const TicTacToe *game) {
    Tile last = tictactoe_last_move(game);
    return last != NO_TILE && marks_wins_at(&game->marks, last) ? game->marks.tiles[last]
                                                                : MARK_NONE;
}

Marks tictactoe_marks_after(const TicTacToe *game, int move_count) {
    Marks marks = game->marks;
    for (int move = move_count; move < game->move_count; move++)
        marks_lift(&marks, game->moves[move]);
    return marks;
}

int tictactoe_moves_left(const World *world) {
    const TicTacToe *game = world->self;
    int left = level_number(world->level, SETTING_WITHIN);
    if (left == 0)
        return -1;
    for (int move = 0; move < game->move_count; move++)
        left -= game->marks.tiles[game->moves[move]] == game->side;
    return left;
}

static const char *place(World *world, Point at) {
    TicTacToe *game = world->self;
    if (world_is_over(world))
        return "The game is over.";
    if (game->placed)
        return "One mark a turn.";
    if (!size_contains(game->marks.size, at))
        return "That is off the board.";
    Tile tile = tile_of(game->marks.size, at);
    if (game->marks.tiles[tile] != MARK_NONE)
        return "That tile is taken.";
    marks_place(&game->marks, tile);
    game->moves[game->move_count++] = (int16_t)tile;
    game->placed = true;
    return NULL;
}

const char *tictactoe_apply(World *world, Command command) {
    TicTacToe *game = world->self;
    switch (command.action) {
    case ACTION_PLACE: return place(world, command.at);
    case ACTION_OPPONENT:
        if (command.value < 0 || command.value >= PLAYER_COUNT)
            return "There is no such opponent.";
        game->opponent = (uint8_t)command.value;
        return NULL;
    case ACTION_SIDE:
        if (command.value != MARK_X && command.value != MARK_O)
            return "The sides are X and O.";
        if (level_number(world->level, SETTING_WITHIN))
            return "A puzzle is set for one side.";
        game->side = (uint8_t)command.value;
        return NULL;
    default: return "There is no such action.";
    }
}

void tictactoe_step(World *world) {
    TicTacToe *game = world->self;
    Mark winner = tictactoe_winner(game);
    int empty = marks_empty_count(&game->marks), moves_left = tictactoe_moves_left(world);
    game->placed = false;
    if (winner == game->side) {
        world->now->outcome = OUTCOME_WON;
        world->now->score = 2 + empty;
    } else if (winner != MARK_NONE || moves_left == 0 || (moves_left > 0 && empty == 0)) {
        world->now->outcome = OUTCOME_LOST;
    } else if (empty == 0) {
        world->now->outcome = OUTCOME_DRAW;
        world->now->score = 1;
    }
}

const char *tictactoe_audit(const World *world) {
    const TicTacToe *game = world->self;
    int counts[MARK_NONE + 1] = {0};
    bool has_line = false;
    for (Tile tile = 0; tile < size_area(game->marks.size); tile++) {
        counts[game->marks.tiles[tile]]++;
        has_line |= marks_wins_at(&game->marks, tile);
    }
    if (counts[MARK_O] != game->marks.count / 2 ||
        counts[MARK_NONE] != marks_empty_count(&game->marks))
        return "the players have not taken turns";
    if (has_line != (tictactoe_winner(game) != MARK_NONE))
        return "play went on after a win";
    if ((has_line || counts[MARK_NONE] == 0) && !game->placed && !world_is_over(world))
        return "the game should be over";
    return NULL;
}
