#include "ui/play/picture/play_layout.h"

#include "engine/picture/stage.h"

enum { BARS = 2, WIDE_SCREEN = 160, ROOMY_HEIGHT = 30 };

typedef struct {
    int air, why, tools, legend, timeline, switches;
} Rows;

static int count_rows(Rows rows) {
    return BARS + rows.air + rows.why + rows.tools + rows.legend + rows.timeline + rows.switches;
}

static Rows share_rows(const Scene *scene, const Canvas *canvas, bool has_timeline) {
    Size screen = canvas->size;
    int text_rows = screen.width >= WIDE_SCREEN ? 1 : 2;
    Rows rows = {.why = text_rows,
                 .tools = scene->world->game->tools && !has_timeline,
                 .legend = text_rows,
                 .timeline = has_timeline};
    Size stage = {screen.width, screen.height - count_rows(rows)};
    int spare = stage.height - stage_board_extent(scene, canvas->medium, stage).height;

    // Text gives way if that lets the whole board show.
    int *const sacrifices[] = {&rows.legend, &rows.why};
    for (int index = 0; index < COUNT_OF(sacrifices) && spare < 0 && spare >= -2 * (text_rows - 1);
         index++) {
        --*sacrifices[index];
        spare++;
    }
    int *const luxuries[] = {&rows.switches, &rows.air};
    for (int index = 0; index < COUNT_OF(luxuries) && spare > 0; index++) {
        ++*luxuries[index];
        spare--;
    }
    rows.legend += spare > 1 && screen.height >= ROOMY_HEIGHT && text_rows > 1;
    return rows;
}

PlayLayout play_layout(const Scene *scene, const Canvas *canvas, bool shows_tools,
                       bool has_timeline) {
    Rows rows = share_rows(scene, canvas, has_timeline);
    // The board stays where it is when the autopilot takes over, so the tools' row is still there.
    int *short_of_rows = rows.why < 2 ? &rows.why : rows.legend < 2 ? &rows.legend : NULL;
    if (!shows_tools && short_of_rows) {
        *short_of_rows += rows.tools;
        rows.tools = 0;
    }
    int width = canvas->size.width, stage_rows = canvas->size.height - count_rows(rows);
    int why = 1 + stage_rows + rows.air, tools = why + rows.why, legend = tools + rows.tools;
    return (PlayLayout){{0, 1, width, stage_rows},
                        {1, why, width - 2, rows.why},
                        {0, tools, width, shows_tools ? rows.tools : 0},
                        {1, legend, width - 2, rows.legend},
                        {1, legend + rows.legend, width - 2, rows.timeline},
                        rows.switches > 0};
}
