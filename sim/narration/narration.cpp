#include "sim/narration/narration.h"

#include "sim/choreography.h"
#include "sim/narration/phrase.h"
#include "sim/narration/wording.h"

namespace riposte::sim {
namespace {

// FAMILY.VALUE, which need not be a line: not every value is narrated.
template <NamedEnum Enum> std::string line_of_family(std::string_view family, Enum value) {
    return std::string(family) + "." + std::string(name_of(value));
}

std::string hit_line(const Cue& cue) {
    const auto& hit = cue.as<cue::Hit>();
    if (hit.marks.has(Mark::slam) && !hit.hazard) {
        return "hit.slam";
    }
    for (const Mark mark :
         {Mark::riposte, Mark::finisher, Mark::backstab, Mark::returned, Mark::reply, Mark::guarded,
          Mark::hazard, Mark::critical, Mark::glance}) {
        if (hit.marks.has(mark)) {
            return line_of_family("hit", mark);
        }
    }
    if (cue.maneuver) {
        return "hit.maneuver";
    }
    return hit.marks.has(Mark::ranged) ? "hit.ranged" : line_of_family("hit", hit.style);
}

std::string effect_line(const cue::EffectApplied& applied) {
    switch (applied.effect) {
    case EffectKind::modify:
        return applied.amount < 0 ? "effect.weaken" : "effect.strengthen";
    case EffectKind::morale:
        return applied.amount < 0 ? "effect.dishearten" : "effect.hearten";
    case EffectKind::stamina:
        return applied.amount < 0 ? "effect.wind" : "effect.refresh";
    default:
        return line_of_family("effect", applied.effect);
    }
}

// An ordinary swing is narrated when it lands; its tell is there to be seen.
std::string tell_line(const Cue& cue) {
    if (cue.as<cue::Telegraphed>().kind == TellKind::unguardable) {
        return "tell.unguardable";
    }
    return cue.maneuver ? "tell.maneuver" : "";
}

// The name of the cue's line, or of no line when the cue passes in silence.
std::string line_name(const Cue& cue) {
    switch (cue.kind()) {
    case CueKind::fight_started:
        return "fight.started";
    case CueKind::fight_ended:
        return line_of_family("fight", cue.as<cue::FightEnded>().outcome);
    case CueKind::round_summary:
        return "round.summary";
    case CueKind::target_switched:
        return cue.target ? "target.switched" : "";
    case CueKind::autoattack:
        return cue.source_player
                   ? line_of_family("autoattack", cue.as<cue::AutoattackChanged>().state)
                   : "";
    case CueKind::telegraph:
        return tell_line(cue);
    case CueKind::hit:
        return hit_line(cue);
    case CueKind::guard_broken:
        return "guard.broken";
    case CueKind::read:
        return line_of_family("read", cue.as<cue::Read>().feat);
    case CueKind::outflank_failed:
        return "outflank.failed";
    case CueKind::reaction:
        return line_of_family("reaction", cue.as<cue::Reacted>().reaction);
    case CueKind::readied:
        return cue.as<cue::Readied>().reactions > 0 ? "readied" : "stood_down";
    case CueKind::state_gained:
        return line_of_family("state", cue.as<cue::StateGained>().state);
    case CueKind::state_lost:
        return cue.as<cue::StateLost>().state == State::pinned ? "state.freed" : "";
    case CueKind::status_gained:
        return cue.as<cue::StatusGained>().innate ? "" : "status.gained";
    case CueKind::status_lost:
        return "status.lost";
    case CueKind::status_resisted:
        return "status.resisted";
    case CueKind::slammed:
        return line_of_family("slammed", cue.as<cue::Slammed>().into);
    case CueKind::healed:
        return cue.source && cue.source != cue.target ? "healed" : "recovered";
    case CueKind::effect:
        return effect_line(cue.as<cue::EffectApplied>());
    case CueKind::defeated:
        return cue.source_entity && cue.source != cue.target ? "defeated" : "fell";
    case CueKind::collapse:
        return line_of_family("collapse", cue.target_side);
    case CueKind::disengage_failed:
        return "disengage.failed";
    case CueKind::room_entered:
        return "room.entered";
    case CueKind::pursuit_ended:
        return "pursuit.ended";
    case CueKind::interacted:
        return line_of_family("interacted", cue.as<cue::Interacted>().fixture);
    case CueKind::took_part:
        return line_of_family("took_part", cue.as<cue::TookPart>().how);
    case CueKind::player_away:
        return "player.away";
    case CueKind::player_back:
        return "player.back";
    default:
        return std::string(name_of(cue.kind()));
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

// "lay into" becomes "{lay into|lays into}".
std::string in_both_persons(std::string verb) {
    std::erase_if(verb, [](char letter) { return std::string_view("{|}*").find(letter) < 4; });
    std::string first = verb.substr(0, verb.find(' '));
    const std::string rest = verb.substr(first.size());
    if (first.size() > 1 && first.back() == 'y' &&
        first.find_first_of("aeiou", first.size() - 2) == std::string::npos) {
        first.replace(first.size() - 1, 1, "ie");
    } else if (first.ends_with("sh") || first.ends_with("ch") ||
               (!first.empty() && first.find_last_of("sxzo") == first.size() - 1)) {
        first += 'e';
    }
    return std::string("{").append(verb).append("|").append(first).append("s").append(rest) + '}';
}

// Empty leaves it to the blow's style.
std::string verb_of(const WeaponLook& weapon, const Cue& cue) {
    if (!weapon.verbs.empty()) {
        return weapon.verbs[static_cast<std::size_t>(cue.tick.value) % weapon.verbs.size()];
    }
    if (weapon.ranged) {
        return "";
    }
    return weapon.damage_type == "bludgeoning" ? "strike"
           : weapon.damage_type == "piercing"  ? "stab"
                                               : "";
}

// A plain blow, or a step of the weapon's own string, is told in the weapon's verbs, unless the
// pack words that line itself.
std::string wording_of_blow(const Stage& stage, const WordingLine& line, const Cue& cue,
                            WeaponId wielded) {
    const std::string_view wording = wording_of(stage, line);
    const bool is_step = line.name == "hit.maneuver" &&
                         cue.maneuver.index() < stage.maneuvers.size() &&
                         stage.maneuvers[cue.maneuver.index()].of_weapon;
    const bool is_plain = line.name == "hit.balanced" || line.name == "hit.precise" ||
                          line.name == "hit.forceful" || line.name == "hit.ranged";
    const bool has_weapon = wielded && wielded.index() < stage.weapons.size();
    const std::string verb = (is_step || is_plain) && has_weapon && wording == line.text
                                 ? verb_of(stage.weapons[wielded.index()], cue)
                                 : "";
    return verb.empty()
               ? std::string(wording)
               : "{source} " + in_both_persons(verb) + " {target} for *{amount}*{stopped}.";
}

void append_condition(Narration& narration, const Stage& stage, const Cue& cue, PlayerId viewer) {
    const bool wounded = cue.as<cue::RoundSummary>().wounded;
    const bool tired = cue.as<cue::RoundSummary>().stamina_low;
    if (!wounded && !tired) {
        return;
    }
    const WordingLine& line = *find_wording_line(wounded && tired ? "round.spent"
                                                 : wounded        ? "round.wounded"
                                                                  : "round.stamina_low");
    narration.text += ' ';
    append_phrase(narration, wording_of(stage, line), line.tone, stage, cue, viewer);
}

// A string is named once, and a weapon's own steps are ordinary swings.
bool is_routine_tell(const Stage& stage, const Cue& cue) {
    const auto* tell = cue.if_is<cue::Telegraphed>();
    if (tell == nullptr || tell->kind == TellKind::unguardable || !cue.maneuver ||
        cue.maneuver.index() >= stage.maneuvers.size()) {
        return false;
    }
    const ManeuverLook& look = stage.maneuvers[cue.maneuver.index()];
    return look.of_weapon || look.step > 0;
}

bool is_for_another_player(const Cue& cue, PlayerId viewer) {
    switch (cue.kind()) {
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

std::optional<Narration> narrate(const Stage& stage, const Cue& cue, PlayerId viewer,
                                 WeaponId wielded) {
    if (cue.kind() == CueKind::roll || is_routine_tell(stage, cue) ||
        is_for_another_player(cue, viewer)) {
        return std::nullopt;
    }
    const WordingLine* line = find_wording_line(line_name(cue));
    if (line == nullptr) {
        return std::nullopt;
    }
    const std::string wording = wording_of_blow(stage, *line, cue, wielded);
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
    append_phrase(narration, wording, narration.tone, stage, cue, viewer);
    if (narration.text.empty()) {
        return std::nullopt;
    }
    if (cue.kind() == CueKind::round_summary) {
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
