#include "engine/idle.h"

Command idle_choose(Mind *mind, const World *world) {
    (void)mind;
    (void)world;
    return (Command){0};
}
