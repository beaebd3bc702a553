#include "engine/camera.h"

Size camera_extent(Size board, Scale scale) {
    return (Size){divide_up(board.width * scale.cells.width, scale.tiles.width),
                  divide_up(board.height * scale.cells.height, scale.tiles.height)};
}

static bool fits(Size board, Scale scale, Size room) {
    Size extent = camera_extent(board, scale);
    return extent.width <= max_int(1, room.width) && extent.height <= max_int(1, room.height);
}

Scale camera_scale_to_fit(Size board, Size tile_cells, Size room) {
    Scale scale = {tile_cells, {1, 1}};
    if (!fits(board, scale, room))
        scale.cells = (Size){1, 1};
    // A cell is about twice as high as it is wide.
    for (int side = 1; !fits(board, scale, room); side++)
        scale.tiles = (Size){side, 2 * side};
    return scale;
}

static int scroll(int first, int shown, int total, int focus) {
    int margin = shown / 4;
    if (focus < first || focus >= first + shown)
        first = focus - shown / 2;
    first = clamp_int(first, focus + margin + 1 - shown, focus - margin);
    return clamp_int(first, 0, total - shown);
}

void camera_aim(Board *board, Point focus, Point *camera) {
    Scale scale = board->scale;
    Rect area = board->area;
    Size shown = {
        clamp_int(area.width / scale.cells.width * scale.tiles.width, 0, board->size.width),
        clamp_int(area.height / scale.cells.height * scale.tiles.height, 0, board->size.height),
    };
    camera->x = scroll(camera->x, shown.width, board->size.width, focus.x);
    camera->y = scroll(camera->y, shown.height, board->size.height, focus.y);
    board->visible = (Rect){camera->x, camera->y, shown.width, shown.height};
    Size extent = camera_extent(shown, scale);
    board->origin = (Point){area.x + (area.width - extent.width) / 2,
                            area.y + (area.height - extent.height) / 2};
}
