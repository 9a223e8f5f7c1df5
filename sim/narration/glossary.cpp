#include "sim/narration/glossary.h"

#include <array>

namespace riposte::sim {
namespace {

// One entry for each of the enum's values, in its order.
template <NamedEnum Enum, class... Entries>
std::string_view entry_for(Enum value, const Entries&... entries) {
    static_assert(sizeof...(entries) == count_of<Enum>);
    const std::array<std::string_view, count_of<Enum>> table{entries...};
    return index_of(value) < table.size() ? table[index_of(value)] : std::string_view{};
}

std::string with_sign(int value) {
    return (value < 0 ? "" : "+") + std::to_string(value);
}

std::string chance_shift(int percent) {
    return with_sign(percent) + "%";
}

} // namespace

std::string_view label_of(State state) {
    return entry_for(state, "Guarded", "Off-balance", "Exposed", "Fleeing", "Pinned", "Staggered");
}

std::string_view label_of(Engagement engagement) {
    return entry_for(engagement, "Engaged", "Protected", "Backline", "Isolated");
}

std::string_view label_of(Terrain terrain) {
    return entry_for(terrain, "Chokepoint", "Open", "Cramped", "Slick", "Obscured", "Elevated",
                     "Hazard", "Safe", "No pursuit");
}

std::string_view label_of(Action action) {
    return entry_for(action, "Wait", "Attack", "Guard", "Brace", "Reposition", "Disengage",
                     "Maneuver");
}

std::string_view label_of(Feat feat) {
    return entry_for(feat, "Riposte", "Stand firm", "Outflank a guard", "Strike a brace",
                     "Disengage", "Finisher");
}

std::string explain(State state, const Tuning& tuning) {
    switch (state) {
    case State::guarded:
        return "Absorbs part of the next blow and may counter it. An outflank gets round it.";
    case State::off_balance:
        return "Hits at " + chance_shift(tuning.off_balance_hit) + "; is hit at " +
               chance_shift(tuning.off_balance_is_hit) + " and for " +
               with_sign(tuning.off_balance_damage) + ". Cannot read. A guard or brace sheds it.";
    case State::exposed:
        return "Wide open: is hit at " + chance_shift(tuning.exposed_is_hit) + " and for " +
               with_sign(tuning.exposed_damage) + ", until a blow lands.";
    case State::fleeing:
        return "Runs for a door, open to a finisher. Left unhurt, may rally.";
    case State::pinned:
        return "Cannot move, reposition or disengage, but can still fight.";
    case State::staggered:
        return "Loses any wind-up, and deals " + std::to_string(tuning.staggered_damage_percent) +
               "% damage.";
    }
    return {};
}

std::string explain(Engagement engagement, const Tuning& tuning) {
    switch (engagement) {
    case Engagement::engaged:
        return "In melee: disengage " + chance_shift(tuning.engaged_disengage) + ", reposition " +
               chance_shift(tuning.engaged_reposition) + ".";
    case Engagement::covered:
        return "A protector is near: allies step in front of blows at " +
               chance_shift(tuning.intercept_protected) + ".";
    case Engagement::backline:
        return "Behind the front: disengage " + chance_shift(tuning.backline_disengage) +
               ", reposition " + chance_shift(tuning.backline_reposition) + ".";
    case Engagement::isolated:
        return "Cut off from allies: disengage " + chance_shift(tuning.isolated_disengage) + ".";
    }
    return {};
}

std::string explain(Terrain terrain, const Tuning& tuning) {
    switch (terrain) {
    case Terrain::chokepoint:
        return "Nobody passes a braced enemy. Stabilize " +
               chance_shift(tuning.chokepoint_stabilize) + ", reposition " +
               chance_shift(tuning.chokepoint_reposition) + ", disengage " +
               chance_shift(tuning.chokepoint_disengage) + ".";
    case Terrain::open:
        return "Room to move: reposition " + chance_shift(tuning.open_reposition) + ".";
    case Terrain::cramped:
        return "Reposition " + chance_shift(tuning.cramped_reposition) + "; slow weapons hit at " +
               chance_shift(tuning.cramped_slow_hit) + ".";
    case Terrain::slick:
        return "Knockback carries " + std::to_string(tuning.slick_knockback_percent) +
               "% as far; stabilize " + chance_shift(tuning.slick_stabilize) + ".";
    case Terrain::obscured:
        return "Hard to see: hit " + chance_shift(tuning.obscured_hit) + " beyond melee range.";
    case Terrain::elevated:
        return "High ground: hit " + chance_shift(tuning.elevated_hit) + " against those below.";
    case Terrain::hazard:
        return "Strikes whoever stands here, after a warning.";
    case Terrain::safe:
        return "Hostiles cannot enter, and health recovers.";
    case Terrain::no_pursuit:
        return "Pursuers do not follow anyone in here.";
    }
    return {};
}

std::string explain(Action action, const Tuning& tuning) {
    switch (action) {
    case Action::none:
        return "Lets time pass.";
    case Action::attack:
        return "Keeps swinging at the target. Pressed at a brace, it strikes for " +
               std::to_string(tuning.strike_brace_percent) + "% and staggers.";
    case Action::guard:
        return "Absorbs one blow. Just in time for an amber tell, it ripostes and strikes back.";
    case Action::brace:
        return "Absorbs nothing. Just in time for a teal tell, it stands firm and throws the foe "
               "back.";
    case Action::reposition:
        return "Dashes through blows, or round the target. Round a guard, it strikes the back "
               "for " +
               std::to_string(tuning.outflank_guard_percent) + "%.";
    case Action::disengage:
        return "Breaks away, so that doors work for a moment. Failing leaves you exposed.";
    case Action::maneuver:
        return "A special move, with its own cost and cooldown.";
    }
    return {};
}

std::string_view explain(Feat feat) {
    return entry_for(feat, "Guard just before the blow lands.",
                     "Brace just before the outflank or the shove arrives.",
                     "Reposition toward a foe whose guard is up.", "Attack a foe as it braces.",
                     "Disengage from a foe in melee.", "Attack a foe that is broken or fleeing.");
}

std::string_view explain(Role role) {
    return entry_for(role, "Fights with no special plan.", "Swarms, and notices little.",
                     "Presses forward and soaks up blows.",
                     "Keeps at a distance and punishes the exposed.",
                     "Sustains allies and avoids the front.", "Fights with states and the ground.",
                     "Changes the rules as health falls.", "Steps in front of allies.",
                     "Holds ground behind a guard.", "Darts in and circles for an opening.");
}

std::string_view explain(Intent intent) {
    return entry_for(intent, "Means to swing. Guard beats it.",
                     "Means to guard. Reposition beats it.", "Means to brace. Attack beats it.",
                     "Means to break away.", "Means to outflank. Brace beats it.",
                     "Is going for the backline.", "Is covering or healing an ally.",
                     "Is closing in for the kill.");
}

std::string_view refusal_reason(Refusal refusal) {
    return entry_for(refusal, "", "Still busy", "Not enough stamina", "Pinned in place",
                     "Not ready yet", "Cannot pay its cost", "No target", "Out of range",
                     "Its conditions are not met", "No maneuver in that slot",
                     "Disengage before you leave", "The door is locked", "Nothing to use here",
                     "No reaction left this round", "Cannot act");
}

} // namespace riposte::sim
