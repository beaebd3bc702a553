#include "duel/view/why.h"

#include "duel/brains/master/appraisal.h"
#include "duel/rules/commands.h"
#include "duel/view/riders.h"
#include "engine/picture/next.h"
#include "engine/picture/paint.h"

// The best of the ways that were scored and not taken.
static Direction runner_up(const DuelThought *thought) {
    Direction best = NO_DIRECTION;
    for (Direction way = NORTH; way <= WEST; way++)
        if (way != thought->way && thought->options[way].is_scored &&
            (best == NO_DIRECTION || thought->options[way].score > thought->options[best].score))
            best = way;
    return best;
}

static Text for_walls(int sides) {
    if (sides < 0)
        return text_of("every way is a dead end");
    if (sides == 0)
        return text_of("it follows walls, and has none to follow that leads on");
    return text_of("it follows walls, and that tile touches the most: %d", sides);
}

static Text for_territory(const Scene *scene, const DuelThought *thought) {
    Direction other = runner_up(thought);
    int tiles = thought->options[thought->way].score, next_best = thought->options[other].score;
    if (tiles == size_area(scene->board.size))
        return text_of("{2} is trapped, and any open way wins");
    if (tiles == next_best)
        return text_of("no way keeps more tiles nearer to it than to {2}: %d", tiles);
    return text_of("that keeps %d tile%s nearer to it than to {2}; %s keeps %d", tiles,
                   text_plural(tiles), duel_way_words[other], next_best);
}

static Text for_playouts(const DuelThought *thought) {
    Direction other = runner_up(thought);
    const DuelOption *taken = &thought->options[thought->way];
    return text_of("%d random games that start so scored %d%%, against %d%% for going %s",
                   taken->visits, taken->score, thought->options[other].score,
                   duel_way_words[other]);
}

// The most moves in which the other ways were proved to lose, or 0 if any of them may not.
static int others_lose_in(const DuelThought *thought) {
    for (Direction way = NORTH; way <= WEST; way++)
        if (thought->options[way].is_open && !thought->options[way].is_scored)
            return 0;
    int score = thought->options[runner_up(thought)].score;
    return score < -DUEL_MOST_GUESS ? DUEL_WIN_WORTH + score : 0;
}

static Text for_lead(const DuelView *end, int seat, int moves) {
    int lead = end->survey.tiles[seat] - end->survey.tiles[1 - seat];
    int longer = duel_rider(&end->field, seat)->length - duel_rider(&end->field, 1 - seat)->length;
    Text room = lead == 0 ? text_of("as many tiles as {2}")
                          : text_of("%d %s tile%s than {2}", abs(lead), lead > 0 ? "more" : "fewer",
                                    text_plural(abs(lead)));
    Text length =
        longer == 0 ? text_of("%s", "")
                    : text_of(", and to be %d %s", abs(longer), longer > 0 ? "longer" : "shorter");
    return text_of("that looks %s: in %d move%s it expects %s%s", lead < 0 ? "least bad" : "best",
                   moves, text_plural(moves), room.text, length.text);
}

static Text for_search(const Scene *scene, const DuelThought *thought) {
    int seat = scene->mind->seat, score = thought->options[thought->way].score;
    int moves = DUEL_WIN_WORTH - abs(score);
    if (score > DUEL_MOST_GUESS)
        return text_of("that wins within %d move%s, whatever {2} does", moves, text_plural(moves));
    if (score < -DUEL_MOST_GUESS)
        return text_of("{2} can beat every move, and this holds out longest");
    moves = others_lose_in(thought);
    if (moves == 1)
        return text_of("any other way could lose at once");
    if (moves > 1)
        return text_of("any other way lets {2} win within %d moves", moves);
    DuelView *end = duel_view_after(scene, &thought->expected);
    moves = thought->expected.moves[seat];
    if (duel_field_outcome(&end->field, seat) == OUTCOME_DRAW)
        return text_of("it sees nothing better than a draw, with both crashing");
    if (end->survey.are_apart)
        return text_of(
            "in %d move%s it expects a wall between them, with room for %d more; {2} for %d", moves,
            text_plural(moves), duel_room_of(end, seat), duel_room_of(end, 1 - seat));
    return for_lead(end, seat, moves);
}

// It follows "because". {1} is the brain's own player, and {2} the other.
static Text reason_for(const Scene *scene, const DuelThought *thought) {
    int score = thought->options[thought->way].score;
    switch (thought->method) {
    case DUEL_BY_CHANCE: return text_of("it picks among the open ways by chance");
    case DUEL_BY_WALLS: return for_walls(score);
    case DUEL_BY_TERRITORY: return for_territory(scene, thought);
    case DUEL_BY_PLAYOUTS: return for_playouts(thought);
    case DUEL_BY_SEARCH: return for_search(scene, thought);
    case DUEL_BY_FILLING:
        return text_of("it is walled in, and lasts longest that way: up to %d move%s", score,
                       text_plural(score));
    default: return text_of("every other way is a crash");
    }
}

void duel_write_next(Scene *scene, const DuelThought *thought) {
    int seat = scene->mind->seat;
    const DuelRider *rider = duel_rider(&((const Duel *)scene->world->self)->field, seat);
    Tag tags[] = {duel_tag(seat), duel_tag(1 - seat)};
    Direction way = thought->way == NO_DIRECTION ? rider->heading : thought->way;
    Point head = point_of(scene->board.size, rider->head), next = point_step(head, way);
    next_mark(scene, size_contains(scene->board.size, next) ? next : head, paint_arrow_text(way),
              NULL);
    if (thought->way == NO_DIRECTION)
        next_say(scene, tags, "{1} crashes at {}, because it is trapped: no way is open.");
    else
        next_say(scene, tags, "{1} goes %s to {}, because %s.", duel_way_words[way],
                 reason_for(scene, thought).text);
}

static bool is_about_to_crash(const World *world, int seat) {
    Steered steered = duel_steered(world, seat);
    Directions open = duel_field_ways(&((const Duel *)world->self)->field, seat);
    return !(open >> turn_queue_next(steered.turns, steered.heading) & 1);
}

void duel_write_advice(Scene *scene) {
    const World *world = scene->world;
    bool are_two = ((const Duel *)world->self)->state->opponent == DUEL_HUMAN && !scene->names[1];
    Tag tags[] = {duel_tag(0), duel_tag(1)};
    Pen *pen = &scene->why;
    DuelView *now = duel_view_now(scene);
    if (world_is_over(world))
        pen_wrap(pen, INK_PLAIN, "%s", scene->verdict);
    else if (scene->autopilot)
        pen_wrap(pen, INK_DIM, "Thinking.");
    else if (world->now->waiting && are_two)
        pen_say(pen, INK_PLAIN, tags,
                "{1} has the arrows and {2} has wasd. The first turn sets both off.");
    else if (world->now->waiting)
        pen_say(pen, INK_PLAIN, tags, "You are {1}. Any arrow key sets both off.");
    else if (!are_two && is_about_to_crash(world, 0))
        pen_wrap(pen, INK_RED | STYLE_BOLD, "Turn, or the next move is a crash!");
    else if (now->survey.are_apart)
        pen_say(pen, INK_GOLD, tags,
                "Walled apart! Waste no room: {1} can last up to %d moves, and {2} up to %d.",
                duel_room_of(now, 0), duel_room_of(now, 1));
    else if (are_two)
        pen_say(pen, INK_DIM, tags, "{1} has the arrows and {2} has wasd. Cut each other off.");
    else
        pen_say(pen, INK_DIM, tags,
                "Cut {2} off, and keep the larger room. Tab hands {1} to the %s brain.",
                scene->names[0]);
}
