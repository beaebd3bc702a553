// Any bytes as a scenario file. Every query that is accepted must lie on the map.
#include <string.h>

#include "fuzz/fuzzer.h"
#include "lab/cli/scenario.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const Size map = {4, 3};
    Arena arena = {0};
    Problems problems = {0};
    Scenario scenario;
    char *text = memcpy(ARENA_ARRAY(&arena, char, size + 1), data, size);
    if (scenario_parse(&scenario, text, map, &arena, &problems) != (problems.errors == 0))
        abort();
    for (int index = 0; index < scenario.count; index++) {
        const ScenarioQuery *query = &scenario.queries[index];
        if (!size_contains(map, query->from) || !size_contains(map, query->to) ||
            scenario_agrees(query, COST_UNREACHED) == scenario_expects_route(query))
            abort();
    }
    arena_free(&arena);
    return 0;
}
