// Every Next line of whole games, against the move that follows and the bare rules.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/harness.h"
#include "tictactoe/rules/state.h"

static Marks with_mark(Marks marks, Tile tile, Mark mark) {
    marks.tiles[tile] = (uint8_t)mark;
    return marks;
}

static bool would_win(const Marks *marks, Tile tile, Mark mark) {
    Marks after = with_mark(*marks, tile, mark);
    return marks->tiles[tile] == MARK_NONE && marks_wins_at(&after, tile);
}

static int count_threats(const Marks *marks, Mark mark) {
    int count = 0;
    for (Tile tile = 0; tile < size_area(marks->size); tile++)
        count += would_win(marks, tile, mark);
    return count;
}

static bool has_fork(const Marks *marks, Mark mark) {
    for (Tile tile = 0; tile < size_area(marks->size); tile++) {
        Marks after = with_mark(*marks, tile, mark);
        if (marks->tiles[tile] == MARK_NONE && count_threats(&after, mark) >= 2)
            return true;
    }
    return false;
}

// Whether so many tiles in a row, through this one, hold a mark of the owner's and no other's.
static bool lies_in_a_line(const Marks *marks, Tile tile, Mark owner) {
    for (int way = 0; way < LINE_DIRECTIONS; way++) {
        Point step = direction_offset(marks_line_directions[way]), at = point_of(marks->size, tile);
        for (int first = 1 - marks->k; first <= 0; first++) {
            int counts[MARK_NONE + 1] = {0};
            for (int i = first; i < first + marks->k; i++) {
                Point on = {at.x + i * step.x, at.y + i * step.y};
                counts[size_contains(marks->size, on) ? marks->tiles[tile_of(marks->size, on)]
                                                      : mark_other(owner)]++;
            }
            if (counts[owner] && !counts[mark_other(owner)])
                return true;
        }
    }
    return false;
}

static void check_claims(const char *line, const Marks *before, Tile move) {
    Mark mover = marks_turn(before), other = mark_other(mover);
    Marks after = with_mark(*before, move, mover);
    Marks taken = with_mark(*before, move, other);
    const struct {
        const char *words;
        bool holds;
    } claims[] = {
        {"completes", would_win(before, move, mover)},
        {"would win there", would_win(before, move, other)},
        {"blocks", lies_in_a_line(before, move, other)},
        {"builds up", lies_in_a_line(before, move, mover)},
        {"threatens", count_threats(&after, mover) >= 1},
        {"makes two threats", count_threats(&after, mover) >= 2},
        {"sets up", strstr(line, "sets up") && has_fork(&after, mover) && !strstr(line, "the end")},
        {"missed a win", count_threats(before, mover) > 0 && !would_win(before, move, mover)},
        {"missed a threat", count_threats(&after, other) > 0},
        {"missed a fork of", strstr(line, "fork of") && has_fork(before, mover)},
        {"missed a fork.", strstr(line, "fork.") && has_fork(before, other)},
        {"could fork there", count_threats(&taken, other) >= 2},
        {"can block only one", count_threats(&after, mover) >= 2 && !count_threats(&after, other)},
        {"no other square", marks_empty_count(before) == 1},
    };
    for (int i = 0; i < COUNT_OF(claims); i++)
        if (strstr(line, claims[i].words) && !claims[i].holds)
            fail_msg("false: %s", line);
}

static void assert_legend_is_whole(Fixture *fixture) {
    Canvas canvas = {MEDIUM_UNICODE};
    canvas_reset(&canvas, (Size){80, 24});
    fixture_draw(fixture, &canvas);
    const char *legend = strstr(fixture_screen(fixture, false), " Next [");
    for (int index = 0; index < size_area(canvas.size); index++) {
        const Glyph *glyph = canvas.cells[index].glyph;
        if (glyph && !glyph->obvious)
            assert_contains(strchr(legend, '\n'), glyph->meaning);
    }
    canvas_free(&canvas);
}

// Returns how many sentences promised a win, which must then come in time.
static int check_game(const char *level, const char *brain, uint64_t seed) {
    Fixture *fixture = fixture_open("tictactoe", level, brain, seed);
    const TictactoeState *state = fixture->match.world.self;
    int promises = 0, deadline = MOST_TILES;
    fixture->autopilot = true;
    fixture->view.layers = ALL_LAYERS;
    while (!world_is_over(&fixture->match.world)) {
        match_think(&fixture->match);
        Marks before = state->marks;
        const char *screen = fixture_screen(fixture, false), *next = strstr(screen, " Next [");
        char line[200], start[32];
        assert_non_null(next);
        assert_null(strstr(screen, "…"));
        snprintf(line, sizeof line, "%.*s", (int)strcspn(next, ".") + 1, next);
        assert_true(strstr(line, ": ") || strstr(line, "because") || strstr(line, "though"));
        if (before.size.height <= 15) // as on every shipped level; a taller one leaves it one row
            assert_legend_is_whole(fixture);

        match_run(&fixture->match, fixture->match.world.now->tick + 1);
        Tile move = tictactoe_last_move(state);
        snprintf(start, sizeof start, "Next [%c] on %s", mark_letter(marks_turn(&before)),
                 marks_name(&before, move).text);
        assert_contains(line, start);
        check_claims(line, &before, move);
        const char *promise = strstr(line, "forces a win");
        if (promise) {
            int moves = (int)strtol(promise + strcspn(promise, "123456789"), NULL, 10);
            deadline = min_int(deadline, before.count + 2 * moves - 1);
            promises++;
        }
    }
    assert_true(!promises ||
                (tictactoe_winner(state) != MARK_NONE && state->marks.count <= deadline));
    fixture_close(fixture);
    return promises;
}

TEST(every_next_line_is_whole_and_true) {
    const char *levels[] = {"classic",
                            "lesson",
                            "matchboxes",
                            "four-medium",
                            "four-hard",
                            "win-in-3",
                            "win-in-6",
                            "type tictactoe\nsize 6x5\nopponent easy\n",
                            "type tictactoe\nsize 19x19\nk 4\nopponent easy\n"};
    int promises = 0;
    for (int level = 0; level < COUNT_OF(levels); level++)
        for (int brain = 0; brain < PLAYER_HUMAN; brain++)
            promises +=
                check_game(levels[level], tictactoe_player_names[brain], 1 + (uint64_t)level);
    assert_true(promises > 0);
}

// X has two open threes, so every move of O's loses as soon.
TEST(a_master_that_has_lost_still_blocks) {
    for (uint64_t seed = 1; seed <= 8; seed++) {
        Fixture *fixture = fixture_open("tictactoe",
                                        "type tictactoe\nk 5\nmap\nO........O\n..........\n"
                                        "...XXX....\n..........\nO.........\n..........\n"
                                        "...XXX....\n..........\n..........\nO........O\n",
                                        "master", seed);
        match_think(&fixture->match);
        Point at = fixture->match.minds[0].intent.at;
        assert_true((at.y == 2 || at.y == 6) && (at.x == 2 || at.x == 6));
        fixture->autopilot = true;
        assert_contains(fixture_screen(fixture, true), "blocks X's line");
        fixture_close(fixture);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_next_line_is_whole_and_true),
        cmocka_unit_test(a_master_that_has_lost_still_blocks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
