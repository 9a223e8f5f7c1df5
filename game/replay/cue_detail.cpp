#include "game/replay/cue_detail.h"

#include "sim/choreography.h"

namespace riposte::game {
namespace {

template <sim::NamedEnum Enum> DetailEnum detail_named(std::string_view key) {
    return {key, enum_names(Enum{}), sim::count_of<Enum>};
}

} // namespace

std::optional<DetailEnum> detail_enum(sim::CueKind kind) {
    using namespace sim;
    switch (kind) {
    case CueKind::fight_ended:
        return detail_named<Outcome>("outcome");
    case CueKind::action:
        return detail_named<Action>("action");
    case CueKind::refused:
        return detail_named<Refusal>("reason");
    case CueKind::autoattack:
        return detail_named<Autoattack>("autoattack");
    case CueKind::telegraph:
    case CueKind::swing:
        return detail_named<TellKind>("kind");
    case CueKind::read:
        return detail_named<Feat>("feat");
    case CueKind::reaction:
        return detail_named<Reaction>("reaction");
    case CueKind::state_gained:
    case CueKind::state_lost:
        return detail_named<State>("state");
    case CueKind::effect:
        return detail_named<EffectKind>("effect");
    case CueKind::interacted:
        return detail_named<FixtureKind>("fixture");
    case CueKind::took_part:
        return detail_named<Participation>("participation");
    case CueKind::phase:
        return detail_named<Bend>("bend");
    case CueKind::intent:
        return detail_named<Intent>("intent");
    case CueKind::roll:
        return detail_named<RollKind>("kind");
    default:
        return std::nullopt;
    }
}

} // namespace riposte::game
