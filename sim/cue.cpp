#include "sim/cue.h"

namespace riposte::sim {

Flags<Mark> marks_of(const Cue& cue) {
    const auto* hit = cue.if_is<cue::Hit>();
    return hit != nullptr ? hit->marks : Flags<Mark>{};
}

int damage_of(const Cue& cue) {
    if (const auto* hit = cue.if_is<cue::Hit>()) {
        return hit->damage;
    }
    const auto* over_time = cue.if_is<cue::OverTime>();
    return over_time != nullptr ? over_time->damage : 0;
}

std::uint32_t subject_of(const Cue& cue) {
    std::uint32_t subject = 0;
    const auto mix_in = [&subject]<class Field>(std::string_view /*key*/, Field field) {
        if constexpr (NamedEnum<Field>) {
            subject = subject * 1021 + static_cast<std::uint32_t>(field);
        } else if constexpr (requires { field.index(); }) {
            subject = subject * 1021 + static_cast<std::uint32_t>(field.index());
        }
    };
    std::visit([&](const auto& fields) { for_each_key(fields, mix_in, mix_in); }, cue.what);
    return subject;
}

} // namespace riposte::sim
