// Runs the brain's last search again, on the same body and with the same dice, for the x-ray.
#ifndef SNAKE_VIEW_RECORDING_H
#define SNAKE_VIEW_RECORDING_H

#include "engine/xray.h"
#include "snake/brains/mind.h"
#include "snake/view/body.h"
#include "snake/view/building.h"
#include "snake/view/decision.h"

// What each kind of step has in `values`. A flood's has its purpose, its distance, and whether it
// is the goal.
enum {
    SNAKE_STEP_FIELD = XRAY_FIRST_OWN, // nothing
    SNAKE_STEP_TRIAL,                  // the trial's index
    SNAKE_STEP_CHOICE,                 // that of the best trial
    SNAKE_STEP_BUILD,                  // the index of a change to the cycle
    SNAKE_STEP_DOOR,                   // the SnakeFlood that found no tail
    SNAKE_STEP_ROUTE,                  // the moves made along the route
    SNAKE_STEP_CUT,                    // those, a SnakeCut, and the tiles that it would skip
    SNAKE_STEP_MOVE,                   // those, nothing, and the tiles that it does skip
};

typedef enum {
    SNAKE_FLOOD_FOOD,
    SNAKE_FLOOD_MEAL_CHECK,
    SNAKE_FLOOD_STALL_CHECK,
    SNAKE_FLOOD_ROOM_CHECK,
    SNAKE_FLOOD_COUNT,
} SnakeFlood;

typedef struct {
    SnakeTrial trial;
    SnakeRoute route;
    int held; // the trial whose route was held before this one, or -1
} SnakeRecordedTrial;

typedef struct {
    Arena *arena;
    const SnakeMind *mind;
    SnakeSketch sketch;                  // the snake as it was when the route was made
    SnakeBody bodies[SNAKE_FLOOD_COUNT]; // that each flood goes round
    SnakeBuilding building;
    SnakeDoor door;
    SnakePlanner planner;
    SnakeRecordedTrial *trials;
    int trial_count, held, best;
} SnakeRecording;

// Adds the steps to the x-ray, and leaves a SnakeRecording as its memory.
void snake_record(Xray *xray, const SnakeMind *mind);
// The body after so many moves of a sketch's route.
SnakeBody snake_body_after(const SnakeSketch *sketch, int moves);

#endif
