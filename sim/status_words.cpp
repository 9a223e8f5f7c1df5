#include "sim/status_words.h"

#include <array>

namespace riposte::sim {

const MeasureRow& row_of(Measure measure) {
#define ROW(name, unit, benefit, meaning) MeasureRow{NumberUnit::unit, benefit, meaning},
    static constexpr std::array rows{RIPOSTE_MEASURES(ROW)};
#undef ROW
    return rows.at(index_of(measure));
}

const CapabilityRow& row_of(Capability capability) {
#define ROW(name, benefit, meaning) CapabilityRow{benefit, meaning},
    static constexpr std::array rows{RIPOSTE_CAPABILITIES(ROW)};
#undef ROW
    return rows.at(index_of(capability));
}

const EventRow& row_of(Event event) {
#define ROW(name, has_other, meaning) EventRow{has_other, meaning},
    static constexpr std::array rows{RIPOSTE_EVENTS(ROW)};
#undef ROW
    return rows.at(index_of(event));
}

} // namespace riposte::sim
