#include "tictactoe/rules/tactics.h"
