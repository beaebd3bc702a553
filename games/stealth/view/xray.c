#include "stealth/view/xray.h"

#include "stealth/rules/fog.h"
#include "stealth/view/guard_xray.h"
#include "stealth/view/plan_xray.h"
#include "stealth/view/view.h"

// A guard's x-ray keeps his forecast as its memory, and the autopilot's reads the mind.
const char *stealth_xray(const Scene *real, Xray *xray) {
    World known = stealth_known_world(real->world);
    Scene scene = *real;
    scene.world = &known;
    int index = stealth_inspected(known.self, scene.view);
    if (world_is_over(&known))
        return "The game is over. Step back to x-ray a decision.";
    if (stealth_inspects_the_unknown(known.self, scene.view))
        return "That guard is out of sight and hearing.";
    if (index != AGENT_AUTOPILOT)
        return stealth_record_guard(&scene, index, xray);
    return scene.mind->decided ? stealth_record_plan(&scene, xray)
                               : "There are no guards to x-ray.";
}

void stealth_draw_xray(Scene *scene) {
    if (scene->xray->memory)
        stealth_draw_guard_xray(scene);
    else
        stealth_draw_plan_xray(scene);
}
