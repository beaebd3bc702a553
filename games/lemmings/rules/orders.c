#include "lemmings/rules/orders.h"

#include <string.h>

#include "lemmings/rules/actions.h"

static Order *find_serial(const LemmingsState *colony, int serial) {
    for (int index = 0; serial && index < colony->ledger->order_count; index++)
        if (colony->orders[index].serial == serial)
            return &colony->orders[index];
    return NULL;
}

Order orders_draft(const LemmingsState *colony, Command command, int32_t tick) {
    const Ledger *ledger = colony->ledger;
    int serial = ledger->order_count < colony->order_capacity ? ledger->order_count + 1 : 0;
    while (find_serial(colony, serial))
        serial--;
    return (Order){command.at,
                   tick,
                   (uint16_t)serial,
                   .action = (uint8_t)command.action,
                   (uint8_t)command.value,
                   (uint8_t)command.option,
                   tick > ledger->tick};
}

void orders_add(LemmingsState *colony, Order order) {
    Order *end = colony->orders + colony->ledger->order_count++, *place = end;
    while (place > colony->orders && place[-1].tick > order.tick)
        place--;
    memmove(place + 1, place, (size_t)(end - place) * sizeof order);
    *place = order;
    colony->ledger->held_count += order.is_held;
}

void orders_remove(LemmingsState *colony, Order *order) {
    const Order *last = &colony->orders[--colony->ledger->order_count];
    colony->ledger->held_count -= order->is_held;
    memmove(order, order + 1, (size_t)(last - order) * sizeof *order);
}

Order *orders_find(const LemmingsState *colony, const Job *job) {
    return find_serial(colony, job->serial);
}

Order *orders_first_held(const LemmingsState *colony) {
    const Ledger *ledger = colony->ledger;
    return ledger->held_count ? &colony->orders[ledger->order_count - ledger->held_count] : NULL;
}

uint16_t orders_note_start(LemmingsState *colony, const Job *job) {
    if (job->skill == SKILL_GEM)
        return 0;
    Order *order = orders_find(colony, job);
    uint16_t turn = (uint16_t)++colony->ledger->jobs_started;
    if (order)
        order->turn = turn;
    return turn;
}

Command order_command(const Order *order) {
    return (Command){order->action, order->at, order->value, order->option};
}

int lemmings_keep_plan(const World *world, Command *commands, int most) {
    const LemmingsState *colony = world->self;
    int count = 0;
    for (int index = 0; index < colony->ledger->order_count; index++) {
        const Order *order = &colony->orders[index];
        if (order->tick > LATEST_ORDER || count + (order->tick > 0) >= most)
            break;
        if (order->tick > 0)
            commands[count++] = (Command){LEMMINGS_AT, .value = order->tick};
        commands[count++] = order_command(order);
    }
    return count;
}
