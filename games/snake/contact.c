#include "snake/contact.h"

void snake_contact_init(SnakeContact *contact, const SnakeRoads *streets, Arena *arena) {
    contact->streets = streets;
    contact->of_real_body = ARENA_ARRAY(arena, int64_t, streets->nowhere + 1);
}

void snake_contact_prepare(SnakeContact *contact, const SnakeSketch *sketch, Budget *budget) {
    int lasting = 0; // touches that are still there after this many moves
    contact->of_real_body[sketch->length] = 0;
    for (int moves = sketch->length - 1; moves >= 0 && budget_spend(budget, 1); moves--) {
        int index = moves - (sketch->length - sketch->covered);
        // Walls and later tiles touch; the very next one is only the body going on.
        for (int way = 0; way < FOUR_WAYS && index >= 0; way++)
            lasting +=
                sketch->opens[contact->streets->exits[sketch->trail[index]][way]] > moves + 2;
        contact->of_real_body[moves] = contact->of_real_body[moves + 1] + lasting;
    }
}

int64_t snake_contact_gain(const SnakeContact *contact, const SnakeSketch *sketch) {
    int moves = sketch->moves, length = sketch->length;
    int64_t touch = contact->of_real_body[min_int(moves, length)];
    for (int move = max_int(1, moves - length + 1); move <= moves; move++) {
        const Tile *sides = contact->streets->exits[sketch->route[move]];
        int stays = move + length - moves;
        for (int way = 0; way < FOUR_WAYS; way++) {
            int side_stays = max_int(sketch->opens[sides[way]] - moves, 0);
            bool is_wall = sides[way] == contact->streets->nowhere;
            touch += is_wall * stays + (side_stays < stays - 1) * side_stays;
        }
    }
    return touch - contact->of_real_body[0];
}
