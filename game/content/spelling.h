#pragma once

#include "support/spelling.h"

namespace riposte::game::content {
using riposte::in_quotes, riposte::is_id, riposte::near_miss, riposte::suggestion;
inline std::string folded(std::string_view id) {
    return folded_id(id);
}
} // namespace riposte::game::content
