#include "sim/stage.h"

namespace riposte::sim {
namespace {

Impact impact_of_hit(const Cue& cue) {
    const Flags<Mark> marks = marks_of(cue);
    if (marks.has(Mark::riposte)) {
        return Impact::riposte;
    }
    if (marks.has(Mark::guarded)) {
        return Impact::absorbed;
    }
    if (marks.has(Mark::finisher)) {
        return Impact::finisher;
    }
    if (cue.target_player) {
        return Impact::player_hurt;
    }
    if (marks.has(Mark::slam)) {
        return Impact::slam;
    }
    if (marks.has(Mark::strike_brace)) {
        return Impact::strike_brace;
    }
    if (marks.has(Mark::critical) || marks.has(Mark::backstab)) {
        return Impact::critical;
    }
    return marks.has(Mark::glance) ? Impact::glance : Impact::hit;
}

} // namespace

std::optional<Impact> impact_of(const Cue& cue) {
    switch (cue.kind()) {
    case CueKind::hit:
        return impact_of_hit(cue);
    case CueKind::counter:
    case CueKind::reaction:
        return Impact::counter;
    case CueKind::guard_broken:
        return Impact::guard_broken;
    case CueKind::outflanked:
        return Impact::outflank;
    case CueKind::outflank_failed:
    case CueKind::stabilized:
        return Impact::stand_firm;
    case CueKind::read:
        return cue.as<cue::Read>().feat == Feat::stand_firm ? std::optional{Impact::stand_firm}
                                                            : std::nullopt;
    case CueKind::broken:
        return Impact::broken;
    case CueKind::intercepted:
        return Impact::intercept;
    case CueKind::miss:
        return Impact::miss;
    case CueKind::healed:
        return Impact::heal;
    case CueKind::defeated:
        return Impact::defeat;
    case CueKind::phase:
        return Impact::phase;
    default:
        return std::nullopt;
    }
}

} // namespace riposte::sim
