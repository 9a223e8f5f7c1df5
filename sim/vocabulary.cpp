#include "sim/vocabulary.h"

namespace riposte::sim {

std::string_view name_in_list(std::string_view names, std::size_t index) {
    for (std::size_t skipped = 0; skipped < index; ++skipped) {
        pop_field_name(names);
    }
    return pop_field_name(names);
}

} // namespace riposte::sim
