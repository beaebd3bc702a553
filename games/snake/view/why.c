#include "snake/view/why.h"

#include "engine/picture/next.h"
#include "engine/picture/paint.h"
#include "snake/rules/tick.h"
#include "snake/view/glyphs.h"

enum { LEAST_WIDTH_FOR_DETAIL = 70 };

// Each follows "because". {1} is the food, and {2} a barred move. With a unit, the decision's
// amount goes in the middle.
static const struct {
    const char *start, *unit, *end;
} reasons[SNAKE_REASON_COUNT] = {
    [SNAKE_REASON_STRAIGHT] = {"from here no way to the food {1} is shorter: ", "move", ""},
    [SNAKE_REASON_ROUND_BODY] = {"its body blocks a straight way to the food {1}: ", "move",
                                 " round"},
    [SNAKE_REASON_ROUND_WALL] = {"a wall blocks a straight way to the food {1}: ", "move",
                                 " round"},
    [SNAKE_REASON_LANES] = {"a short cut at {2} to the food {1} might trap it later"},
    [SNAKE_REASON_NEXT_MEAL] = {"a detour of ", "move",
                                " to the food {1} makes the next meal quicker"},
    [SNAKE_REASON_SNUG] = {"a detour of ", "move", " to the food {1} leaves fewer gaps to fill"},
    [SNAKE_REASON_TAIL] = {"saving ", "move", " to the food {1} cuts it off from its tail"},
    [SNAKE_REASON_OVERLOOKED] =
        {"this way to the food {1} scored best of those it weighed in full"},
    [SNAKE_REASON_GREED] = {"it is the shortest open way to the food {1}, safe or not"},
    [SNAKE_REASON_STARVING] = {"it is starving, and risks the shortest way to the food {1}"},
    [SNAKE_REASON_SAFE_PATH] = {"the shortest open way to the food {1} leaves its tail in reach"},
    [SNAKE_REASON_DOOR_PATH] = {"past the food {1} it has room to wait for its tail to move off"},
    [SNAKE_REASON_WAIT] = {"it is shut in, and coils until a way is free, within ", "move", ""},
    [SNAKE_REASON_LAST_MEAL] = {"it is the shortest open way to the winning meal {1}"},
    [SNAKE_REASON_UNSAFE_MEAL] = {"eating the food {1} now would cut it off from its tail"},
    [SNAKE_REASON_NO_PATH] = {"its body blocks the way to the food {1}, so it trails its tail"},
    [SNAKE_REASON_ANY_TILE] = {"its body blocks the way to the food {1}: any free tile will do"},
    [SNAKE_REASON_MOST_ROOM] = {"it has lost the way to its tail, and has most room there"},
    [SNAKE_REASON_TRAPPED] = {"it is trapped: every move is a crash"},
    [SNAKE_REASON_CYCLE] = {"its fixed loop of the board never traps it; food {1} in ", "move", ""},
    [SNAKE_REASON_PART_CYCLE] = {"it loops round most of the board; food {1} in ", "move", ""},
    [SNAKE_REASON_SHORTCUT] = {"that skips ", "tile",
                               " of its loop, but not the food {1} or its tail"},
    [SNAKE_REASON_NO_SHORTCUT] = {"its loop goes there, with no safe short cut to the food {1}"},
    [SNAKE_REASON_JOIN] = {"it is joining small loops into one safe loop of the board"},
    [SNAKE_REASON_HOME] = {"that puts it all in its safe one-way lanes in ", "move", ""},
    [SNAKE_REASON_REJOIN] = {"that keeps its tail in reach while it seeks its safe lanes"},
};

static const char *const ways[] = {"up", "right", "down", "left"};

// The detour was chosen for the whole meal, and much of it may lie behind.
static void say_detour(Scene *scene, const Tag *tags, const SnakeDecision *decision) {
    next_say(scene, tags,
             "goes %s to {}, because it spends %d extra move%s on this food {1} (%d to go), so as "
             "to %s.",
             ways[decision->way], decision->amount, text_plural(decision->amount),
             decision->route.moves,
             decision->reason == SNAKE_REASON_SNUG ? "leave fewer gaps to fill"
                                                   : "be better placed for the next");
}

static void say_barred_move(Scene *scene, const Tag *tags, const SnakeDecision *decision) {
    const Tile *move = decision->barred.tiles + decision->barred_move;
    next_say(scene, tags,
             "goes %s to {}, because the short way to the food {1} goes %s at {2}, against the "
             "one-way rule that stops it trapping itself.",
             ways[decision->way], ways[direction_between_tiles(move[0], move[1])]);
}

void snake_write_next(Scene *scene, const SnakeDecision *decision) {
    Point head = point_of(scene->board.size, decision->route.tiles[0]);
    Point next = point_step(head, decision->way);
    Tile food = ((const Snake *)scene->world->self)->state->food;
    bool eats = point_equal(next, point_of(scene->board.size, food));
    next_mark(scene, size_contains(scene->board.size, next) ? next : head,
              eats ? "●" : paint_arrow_text(decision->way), NULL);

    const Glyph *barred = &snake_glyphs[SNAKE_GLYPH_REFUSED];
    const Tag tags[] = {tag_of(&snake_glyphs[SNAKE_GLYPH_FOOD]),
                        tag_labelled(barred, barred->style, "×")};
    const char *start = reasons[decision->reason].start, *unit = reasons[decision->reason].unit;
    bool is_detour =
        decision->reason == SNAKE_REASON_NEXT_MEAL || decision->reason == SNAKE_REASON_SNUG;
    if (decision->reason == SNAKE_REASON_LANES && scene->why.area.width >= LEAST_WIDTH_FOR_DETAIL)
        say_barred_move(scene, tags, decision);
    else if (is_detour && scene->why.area.width >= LEAST_WIDTH_FOR_DETAIL)
        say_detour(scene, tags, decision);
    else if (unit)
        next_say(scene, tags, "goes %s to {}, because %s%d %s%s%s.", ways[decision->way], start,
                 decision->amount, unit, text_plural(decision->amount),
                 reasons[decision->reason].end);
    else
        next_say(scene, tags, "goes %s to {}, because %s.", ways[decision->way], start);
}

void snake_write_advice(Scene *scene) {
    const Snake *snake = scene->world->self;
    const SnakeState *state = snake->state;
    Pen *pen = &scene->why;
    if (world_is_over(scene->world))
        pen_wrap(pen, INK_PLAIN, "%s", scene->verdict);
    else if (scene->autopilot)
        pen_wrap(pen, INK_DIM, "Looking for a route.");
    else if (scene->world->now->waiting)
        pen_wrap(pen, INK_PLAIN, "The snake is coiled on one tile. Any arrow key sets it off.");
    else if (snake_would_crash(snake, turn_queue_next(&state->turns, state->heading)))
        pen_wrap(pen, INK_RED | STYLE_BOLD, "Turn, or the next move is a crash!");
    else
        pen_wrap(pen, INK_DIM, "You are steering. Tab hands the snake to the %s brain.",
                 scene->names[0]);
}
