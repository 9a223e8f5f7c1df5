#include "sim/narration/narration.h"

#include "sim/choreography.h"
#include "sim/narration/phrase.h"
#include "sim/narration/wording.h"

namespace riposte::sim {
namespace {

// FAMILY.VALUE, which need not be a line: not every value is narrated.
template <NamedEnum Enum> std::string line_of_family(std::string_view family, int value) {
    const bool known = value >= 0 && static_cast<std::size_t>(value) < count_of<Enum>;
    return known ? std::string(family) + "." + std::string(name_of(static_cast<Enum>(value))) : "";
}

std::string hit_line(const Cue& cue) {
    for (const Mark mark :
         {Mark::riposte, Mark::guarded, Mark::hazard, Mark::critical, Mark::glance}) {
        if (cue.marks.has(mark)) {
            return "hit." + std::string(name_of(mark));
        }
    }
    if (cue.maneuver) {
        return "hit.maneuver";
    }
    return cue.marks.has(Mark::ranged)
               ? "hit.ranged"
               : line_of_family<HitStyle>("hit", static_cast<int>(cue.hit_style));
}

std::string effect_line(const Cue& cue) {
    switch (static_cast<EffectKind>(cue.detail)) {
    case EffectKind::modify:
        return cue.amount < 0 ? "effect.weaken" : "effect.strengthen";
    case EffectKind::morale:
        return cue.amount < 0 ? "effect.dishearten" : "effect.hearten";
    case EffectKind::stamina:
        return cue.amount < 0 ? "effect.wind" : "effect.refresh";
    default:
        return line_of_family<EffectKind>("effect", cue.detail);
    }
}

// An ordinary swing is narrated when it lands; its tell is there to be seen.
std::string tell_line(const Cue& cue) {
    if (cue.detail == static_cast<int>(TellKind::unguardable)) {
        return "tell.unguardable";
    }
    return cue.maneuver ? "tell.maneuver" : "";
}

// The name of the cue's line, or of no line when the cue passes in silence.
std::string line_name(const Cue& cue) {
    switch (cue.kind) {
    case CueKind::fight_started:
        return "fight.started";
    case CueKind::fight_ended:
        return line_of_family<Outcome>("fight", cue.detail);
    case CueKind::round_summary:
        return "round.summary";
    case CueKind::target_switched:
        return cue.target ? "target.switched" : "";
    case CueKind::autoattack:
        return cue.source_player ? line_of_family<Autoattack>("autoattack", cue.detail) : "";
    case CueKind::telegraph:
        return tell_line(cue);
    case CueKind::hit:
        return hit_line(cue);
    case CueKind::guard_broken:
        return "guard.broken";
    case CueKind::read:
        return line_of_family<Feat>("read", cue.detail);
    case CueKind::outflank_failed:
        return "outflank.failed";
    case CueKind::reaction:
        return line_of_family<Reaction>("reaction", cue.detail);
    case CueKind::readied:
        return cue.amount != 0 ? "readied" : "stood_down";
    case CueKind::state_gained:
        return line_of_family<State>("state", cue.detail);
    case CueKind::state_lost:
        return cue.detail == static_cast<int>(State::pinned) ? "state.freed" : "";
    case CueKind::healed:
        return cue.source && cue.source != cue.target ? "healed" : "recovered";
    case CueKind::effect:
        return effect_line(cue);
    case CueKind::defeated:
        return cue.source_entity && cue.source != cue.target ? "defeated" : "fell";
    case CueKind::collapse:
        return line_of_family<Side>("collapse", static_cast<int>(cue.target_side));
    case CueKind::disengage_failed:
        return "disengage.failed";
    case CueKind::room_entered:
        return "room.entered";
    case CueKind::pursuit_ended:
        return "pursuit.ended";
    case CueKind::interacted:
        return line_of_family<FixtureKind>("interacted", cue.detail);
    case CueKind::took_part:
        return line_of_family<Participation>("took_part", cue.detail);
    case CueKind::player_away:
        return "player.away";
    case CueKind::player_back:
        return "player.back";
    default:
        return std::string(name_of(cue.kind));
    }
}

std::string_view wording_of(const Stage& stage, const WordingLine& line) {
    for (const Wording& wording : stage.narration) {
        if (wording.line == line.name) {
            return wording.text;
        }
    }
    return line.text;
}

void append_condition(Narration& narration, const Stage& stage, const Cue& cue, PlayerId viewer) {
    const bool wounded = cue.marks.has(Mark::wounded);
    const bool tired = cue.marks.has(Mark::stamina_low);
    if (!wounded && !tired) {
        return;
    }
    const WordingLine& line = *find_wording_line(wounded && tired ? "round.spent"
                                                 : wounded        ? "round.wounded"
                                                                  : "round.stamina_low");
    narration.text += ' ';
    append_phrase(narration, wording_of(stage, line), line.tone, stage, cue, viewer);
}

bool is_for_another_player(const Cue& cue, PlayerId viewer) {
    switch (cue.kind) {
    case CueKind::refused:
    case CueKind::autoattack:
        return viewer && cue.source_player != viewer;
    case CueKind::round_summary:
        return viewer && cue.target_player != viewer;
    default:
        return false;
    }
}

} // namespace

std::optional<Narration> narrate(const Stage& stage, const Cue& cue, PlayerId viewer) {
    if (cue.kind == CueKind::roll || is_for_another_player(cue, viewer)) {
        return std::nullopt;
    }
    const WordingLine* line = find_wording_line(line_name(cue));
    if (line == nullptr) {
        return std::nullopt;
    }
    Narration narration{.line = line->name,
                        .glyph = line->glyph,
                        .priority = line->priority,
                        .tone = line->tone,
                        .about_viewer =
                            viewer && (cue.source_player == viewer || cue.target_player == viewer)};
    const bool hurts_viewer = viewer && cue.target_player == viewer && line->tone == Tone::damage;
    if (hurts_viewer) {
        narration.tone = Tone::danger;
    }
    if (narration.about_viewer && line->priority != Priority::high) {
        narration.priority = static_cast<Priority>(index_of(line->priority) + 1);
    }
    append_phrase(narration, wording_of(stage, *line), narration.tone, stage, cue, viewer);
    if (narration.text.empty()) {
        return std::nullopt;
    }
    if (cue.kind == CueKind::round_summary) {
        append_condition(narration, stage, cue, viewer);
    }
    return narration;
}

std::string round_summary_text(const Stage& stage, const Cue& cue, PlayerId viewer) {
    const PlayerId voice = cue.target_player == viewer ? viewer : PlayerId{};
    const std::optional<Narration> narration = narrate(stage, cue, voice);
    return narration ? narration->text : "";
}

} // namespace riposte::sim
