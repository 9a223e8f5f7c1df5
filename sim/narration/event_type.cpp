#include "sim/narration/narration.h"

namespace riposte::sim {

// Scripts match on these names, so they never change.
std::string_view event_type(CueKind kind) {
    // clang-format off
    switch (kind) {
    case CueKind::fight_started: return "fight.started";
    case CueKind::fight_ended: return "fight.ended";
    case CueKind::round_summary: return "round.summary";
    case CueKind::action: return "input.action";
    case CueKind::refused: return "input.refused";
    case CueKind::target_switched: return "combat.target.switched";
    case CueKind::autoattack: return "combat.autoattack";
    case CueKind::telegraph: return "combat.telegraph";
    case CueKind::swing: return "combat.swing";
    case CueKind::hit: return "combat.hit";
    case CueKind::miss: return "combat.miss";
    case CueKind::whiff: return "combat.whiff";
    case CueKind::evaded: return "combat.evaded";
    case CueKind::missile_stopped: return "combat.missile.stopped";
    case CueKind::counter: return "combat.counter";
    case CueKind::guard_broken: return "combat.guard.broken";
    case CueKind::read: return "combat.read";
    case CueKind::outflanked: return "combat.outflanked";
    case CueKind::outflank_failed: return "combat.outflank.failed";
    case CueKind::stabilized: return "combat.stabilized";
    case CueKind::intercepted: return "combat.intercepted";
    case CueKind::reaction: return "combat.reaction";
    case CueKind::opportunity: return "combat.opportunity";
    case CueKind::interrupted: return "combat.interrupted";
    case CueKind::readied: return "combat.readied";
    case CueKind::state_gained: return "state.gained";
    case CueKind::state_lost: return "state.lost";
    case CueKind::healed: return "combat.healed";
    case CueKind::over_time: return "combat.over_time";
    case CueKind::effect: return "combat.effect";
    case CueKind::resource_changed: return "resource.changed";
    case CueKind::combo: return "combat.combo";
    case CueKind::defeated: return "combat.defeated";
    case CueKind::fled: return "morale.fled";
    case CueKind::rallied: return "morale.rallied";
    case CueKind::yielded: return "morale.yielded";
    case CueKind::left: return "fight.left";
    case CueKind::routed: return "morale.routed";
    case CueKind::collapse: return "morale.collapse";
    case CueKind::disengaged: return "combat.disengaged";
    case CueKind::disengage_failed: return "combat.disengage.failed";
    case CueKind::reengaged: return "combat.reengaged";
    case CueKind::room_entered: return "room.entered";
    case CueKind::pursuit: return "pursuit.started";
    case CueKind::pursuit_ended: return "pursuit.ended";
    case CueKind::interacted: return "room.interacted";
    case CueKind::arrived: return "fight.arrived";
    case CueKind::took_part: return "fight.joined";
    case CueKind::player_away: return "player.away";
    case CueKind::player_back: return "player.back";
    case CueKind::phase: return "boss.phase";
    case CueKind::consequence: return "fight.consequence";
    case CueKind::intent: return "ai.intent";
    case CueKind::roll: return "roll";
    }
    // clang-format on
    return "unknown";
}

} // namespace riposte::sim
