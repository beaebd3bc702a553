#include "lab/cli/path_picture.h"

#include <stdio.h>

#include "lab/level/format.h"

enum { MOST_COLUMNS = 80, MOST_ROWS = 90, MARGIN = 4 };

typedef struct {
    Rect shown;
    Size tiles; // to a character
    char rows[MOST_ROWS][MOST_COLUMNS + 1];
} Sheet;

static Rect surroundings(const PathPicture *picture) {
    Size size = picture->grid->size;
    if (size.width <= MOST_COLUMNS && size.height <= MOST_ROWS)
        return (Rect){0, 0, size.width, size.height};
    Point least = picture->from, most = picture->from;
    for (int index = 0; index <= picture->count; index++) {
        Point at = index < picture->count ? point_of(size, picture->route[index]) : picture->to;
        least = (Point){min_int(least.x, at.x), min_int(least.y, at.y)};
        most = (Point){max_int(most.x, at.x), max_int(most.y, at.y)};
    }
    least = (Point){max_int(least.x - MARGIN, 0), max_int(least.y - MARGIN, 0)};
    return (Rect){least.x, least.y, min_int(most.x + MARGIN + 1, size.width) - least.x,
                  min_int(most.y + MARGIN + 1, size.height) - least.y};
}

// A character is about twice as high as it is wide.
static Size tiles_to_a_character(Rect shown) {
    if (shown.width <= MOST_COLUMNS && shown.height <= MOST_ROWS)
        return (Size){1, 1};
    int side = max_int(divide_up(shown.width, MOST_COLUMNS), divide_up(shown.height, MOST_ROWS));
    return (Size){side, 2 * side};
}

// Whatever most of the character's tiles are.
static char terrain_at(const PathPicture *picture, Point corner, Size tiles) {
    const Grid *grid = picture->grid;
    int all = 0, walls = 0, mud = 0, water = 0;
    for (int y = corner.y; y < min_int(corner.y + tiles.height, grid->size.height); y++)
        for (int x = corner.x; x < min_int(corner.x + tiles.width, grid->size.width); x++) {
            char tile = picture->tiles[tile_of(grid->size, (Point){x, y})];
            all++;
            walls += lab_weight_of(tile) == GRID_BLOCKED;
            mud += tile == LAB_MUD_TILE;
            water += tile == LAB_WATER_TILE;
        }
    if (2 * walls >= all)
        return '#';
    if (2 * water >= all - walls)
        return 'W';
    return 2 * mud >= all - walls ? '~' : '.';
}

static void mark(Sheet *sheet, Point at, char symbol) {
    sheet->rows[(at.y - sheet->shown.y) / sheet->tiles.height]
               [(at.x - sheet->shown.x) / sheet->tiles.width] = symbol;
}

void path_picture_print(const PathPicture *picture) {
    Rect shown = surroundings(picture);
    Sheet sheet = {shown, tiles_to_a_character(shown)};
    for (int y = shown.y; y < shown.y + shown.height; y += sheet.tiles.height)
        for (int x = shown.x; x < shown.x + shown.width; x += sheet.tiles.width)
            mark(&sheet, (Point){x, y}, terrain_at(picture, (Point){x, y}, sheet.tiles));
    for (int index = 0; index < picture->count; index++)
        mark(&sheet, point_of(picture->grid->size, picture->route[index]), '*');
    mark(&sheet, picture->from, 'S');
    mark(&sheet, picture->to, 'G');

    for (int row = 0; row < divide_up(shown.height, sheet.tiles.height); row++)
        puts(sheet.rows[row]);
    if (shown.width * shown.height < size_area(picture->grid->size))
        printf("The part from %d,%d to %d,%d.\n", shown.x, shown.y, shown.x + shown.width - 1,
               shown.y + shown.height - 1);
    if (size_area(sheet.tiles) > 1)
        printf("Each character is %dx%d tiles.\n", sheet.tiles.width, sheet.tiles.height);
}
