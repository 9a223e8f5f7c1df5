#pragma once

#include "game/content/keys/keys.h"
#include "game/content/load.h"
