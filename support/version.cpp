#include "support/version.h"

#ifndef RIPOSTE_VERSION
#define RIPOSTE_VERSION "unknown"
#endif

namespace riposte {

std::string_view game_version() {
    return RIPOSTE_VERSION;
}

} // namespace riposte
