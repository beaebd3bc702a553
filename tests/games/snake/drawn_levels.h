// Levels whose walls are in the way of 2x2 blocks.
#ifndef TESTS_SNAKE_DRAWN_LEVELS_H
#define TESTS_SNAKE_DRAWN_LEVELS_H

// It has a cycle.
#define CENTRE_PILLAR                                                                              \
    "type snake\nmap\n"                                                                            \
    "@...........\n"                                                                               \
    "............\n"                                                                               \
    "............\n"                                                                               \
    "............\n"                                                                               \
    "............\n"                                                                               \
    ".....##.....\n"                                                                               \
    ".....##.....\n"                                                                               \
    "............\n"                                                                               \
    "............\n"                                                                               \
    "............\n"                                                                               \
    "............\n"                                                                               \
    "............\n"

// No cycle passes the door.
#define TWO_ROOMS                                                                                  \
    "type snake\ngoal 40\nmap\n"                                                                   \
    "#################################\n"                                                          \
    "#...............#...............#\n"                                                          \
    "#..@............#...............#\n"                                                          \
    "#...............#...............#\n"                                                          \
    "#...............#...............#\n"                                                          \
    "#...............#...............#\n"                                                          \
    "#...............................#\n"                                                          \
    "#...............#...............#\n"                                                          \
    "#...............#...............#\n"                                                          \
    "#...............#...............#\n"                                                          \
    "#...............#...............#\n"                                                          \
    "#...............#...............#\n"                                                          \
    "#################################\n"

// A cycle goes through both corridors, and the snake is too long to turn round in a room.
#define TWO_DOORS                                                                                  \
    "type snake\nlength 26\nmap\n"                                                                 \
    "@...........\n"                                                                               \
    "....####....\n"                                                                               \
    "....####....\n"                                                                               \
    "....####....\n"                                                                               \
    "....####....\n"                                                                               \
    "............\n"

// All the dots are on one colour of the chessboard, so a cycle must miss three tiles.
#define UNEVEN                                                                                     \
    "type snake\nmap\n"                                                                            \
    "@.......\n"                                                                                   \
    "........\n"                                                                                   \
    "..#.....\n"                                                                                   \
    "........\n"                                                                                   \
    "....#...\n"                                                                                   \
    "........\n"                                                                                   \
    "......#.\n"                                                                                   \
    "........\n"

#endif
