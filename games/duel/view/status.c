#include "duel/view/status.h"

#include "duel/rules/state.h"
#include "duel/view/riders.h"

enum { BAR_WIDTH = 10, NAME_COLUMNS = 12 };

static bool is_second_a_person(const Scene *scene) {
    return ((const Duel *)scene->world->self)->state->opponent == DUEL_HUMAN && !scene->names[1];
}

static const char *name_of(const Scene *scene, int seat) {
    if (seat == 1 && !is_second_a_person(scene))
        return scene->names[1]
                   ? scene->names[1]
                   : scene->world->game->brains[((const Duel *)scene->world->self)->state->opponent]
                         .name;
    return scene->autopilot             ? scene->names[0]
           : !is_second_a_person(scene) ? "you"
           : seat                       ? "wasd"
                                        : "arrows";
}

static const char *obstacle_of(const DuelField *field, int seat) {
    const DuelRider *rider = duel_rider(field, seat);
    if (!grid_can_step(field->grid, rider->head, rider->heading))
        return "a wall";
    Tile hit = duel_tile_ahead(field, seat, rider->heading);
    for (int move = rider->tail; move <= rider->moves; move++)
        if (field->trails[seat][move] == hit)
            return field->has_snakes ? "itself" : "its own trail";
    return seat ? "player 1" : "player 2";
}

static void write_verdict(Scene *scene) {
    const DuelField *field = &((const Duel *)scene->world->self)->field;
    Outcome outcome = scene->world->now->outcome;
    int winner = outcome == OUTCOME_LOST, round = field->position->round;
    char *verdict = scene->verdict;
    size_t size = sizeof scene->verdict;
    if (outcome == OUTCOME_DRAW)
        snprintf(verdict, size, "Both crashed on move %d: a draw.", round);
    else if (duel_rider(field, winner)->crashed)
        snprintf(verdict, size, "Both crashed, and player %c wins as the longer: %d to %d.",
                 duel_digit(winner), duel_rider(field, winner)->length,
                 duel_rider(field, 1 - winner)->length);
    else
        snprintf(verdict, size, "Player %c wins: player %c ran into %s on move %d.",
                 duel_digit(winner), duel_digit(1 - winner), obstacle_of(field, 1 - winner), round);
}

// A tug of war for the floor, with each player's share on the side of its name.
static void write_shares(Pen *pen, const int tiles[MOST_SEATS]) {
    static const char *const lines[][2] = {{"━", "━"}, {"═", "═"}};
    static const char *const letters[][2] = {{"(", ")"}, {"x", "x"}};
    int total = tiles[0] + tiles[1];
    int first = total ? (2 * BAR_WIDTH * tiles[0] + total) / (2 * total) : BAR_WIDTH / 2;
    bool is_ascii = canvas_medium(pen->canvas) == MEDIUM_ASCII;
    for (int cell = 0; cell < BAR_WIDTH; cell++)
        pen_print(pen, duel_tag(cell >= first).style, "%s",
                  (is_ascii ? letters : lines)[cell >= first][cell % 2]);
}

static void write_player(Scene *scene, int seat) {
    Tag tag = duel_tag(seat);
    const DuelField *field = &((const Duel *)scene->world->self)->field;
    pen_tag(&scene->status, &tag);
    const char *name = name_of(scene, seat);
    pen_print(&scene->status, style_ink(tag.style), " %s",
              text_width(name) > NAME_COLUMNS ? "bot" : name);
    if (field->has_snakes)
        pen_print(&scene->status, INK_DIM, " %d long", duel_rider(field, seat)->length);
}

void duel_write_status(Scene *scene) {
    Pen *pen = &scene->status;
    write_player(scene, 0);
    pen_print(pen, INK_PLAIN, " ");
    write_shares(pen, duel_view_now(scene)->survey.tiles);
    pen_print(pen, INK_PLAIN, " ");
    write_player(scene, 1);
    Tally tally = scene->view->tally;
    if (tally.won + tally.lost > 0)
        pen_print(pen, INK_PLAIN | STYLE_BOLD, "  wins %d:%d", tally.won, tally.lost);
    if (world_is_over(scene->world)) {
        write_verdict(scene);
    } else {
        pen_print(&scene->keys, INK_PLAIN | STYLE_BOLD, "arrows");
        pen_print(&scene->keys, INK_DIM, " steer  ");
    }
    pen_key(&scene->keys, 'm', "opponent");
}
