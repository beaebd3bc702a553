#include "engine/picture/camera.h"

Size camera_extent(Size board, Scale scale) {
    return (Size){divide_up(board.width * scale.pixels.width, scale.step),
                  divide_up(board.height * scale.pixels.height, 2 * scale.step)};
}

static bool fits(Size board, Scale scale, Size room) {
    Size extent = camera_extent(board, scale);
    return extent.width <= max_int(1, room.width) && extent.height <= max_int(1, room.height);
}

Scale camera_enlarge(Size board, Size room, int most_side, Medium medium) {
    // A tile of an odd side shares a row with its neighbour, which takes two papers to show.
    int stride = medium == MEDIUM_PAINTED ? 1 : 2, side = 2;
    while (side + stride <= most_side &&
           fits(board, (Scale){{side + stride, side + stride}, 1}, room))
        side += stride;
    return (Scale){{side, side}, 1};
}

Scale camera_shrink(Size board, Scale scale, Size room) {
    if (!fits(board, scale, room))
        scale.pixels = (Size){1, 2};
    for (int step = 1; !fits(board, scale, room); step++)
        scale = (Scale){{1, 1}, step};
    return scale;
}

static int scroll(int first, int shown, int total, int focus) {
    int margin = shown / 4;
    if (focus < first || focus >= first + shown)
        first = focus - shown / 2;
    first = clamp_int(first, focus + margin + 1 - shown, focus - margin);
    return clamp_int(first, 0, total - shown);
}

void camera_aim(Board *board, const Point *focus, Point *camera) {
    Scale scale = board->scale;
    Rect area = board->area;
    Size size = board->size;
    Size shown = {clamp_int(area.width / scale.pixels.width * scale.step, 0, size.width),
                  clamp_int(2 * area.height / scale.pixels.height * scale.step, 0, size.height)};
    if (focus)
        *camera = (Point){scroll(camera->x, shown.width, size.width, focus->x),
                          scroll(camera->y, shown.height, size.height, focus->y)};
    *camera = (Point){clamp_int(camera->x, 0, size.width - shown.width),
                      clamp_int(camera->y, 0, size.height - shown.height)};
    board->visible = (Rect){camera->x, camera->y, shown.width, shown.height};
    Size extent = camera_extent(shown, scale);
    board->origin = (Point){area.x + (area.width - extent.width) / 2,
                            area.y + (area.height - extent.height) / 2};
}
