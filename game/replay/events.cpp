#include "game/replay/events.h"

#include "game/support/text.h"
#include "sim/narration/narration.h"

#include <fmt/core.h>

namespace riposte::game {
namespace {

// One JSON object, written as it is built.
class EventLine {
public:
    void raw(std::string_view key, std::string_view json) {
        text_.append(text_.empty() ? "{\"" : ", \"").append(key).append("\": ").append(json);
    }
    void number(std::string_view key, std::int64_t value) { raw(key, std::to_string(value)); }
    void truth(std::string_view key, bool value) { raw(key, value ? "true" : "false"); }
    void word(std::string_view key, std::string_view value) { raw(key, json_string(value)); }
    template <class Enum> void named(std::string_view key, int value) {
        word(key, sim::name_of(static_cast<Enum>(value)));
    }
    [[nodiscard]] std::string finished() const { return text_ + "}\n"; }

private:
    std::string text_;
};

void add_parties(EventLine& line, const sim::Stage& stage, const sim::Cue& cue) {
    line.number("source", cue.source.number());
    line.number("target", cue.target.number());
    if (cue.source_entity) {
        line.word("entity", stage.actors[cue.source_entity.index()].id);
        line.word("source_side", sim::name_of(cue.source_side));
    }
    if (cue.target_entity) {
        line.word("target_entity", stage.actors[cue.target_entity.index()].id);
        line.word("target_side", sim::name_of(cue.target_side));
    }
    if (cue.blow) {
        line.number("blow", cue.blow.value);
    }
    if (cue.maneuver) {
        line.word("maneuver", stage.maneuvers[cue.maneuver.index()].id);
    }
}

void add_marks(EventLine& line, sim::Flags<sim::Mark> marks) {
    std::string names;
    for (std::size_t index = 0; index < sim::count_of<sim::Mark>; ++index) {
        if (const auto mark = static_cast<sim::Mark>(index); marks.has(mark)) {
            names += (names.empty() ? "" : ", ") + json_string(sim::name_of(mark));
        }
    }
    line.raw("marks", '[' + names + ']');
}

// The kinds whose `detail` names something; false for the others.
bool add_named_detail(EventLine& line, const sim::Cue& cue) {
    using namespace sim;
    switch (cue.kind) {
    case CueKind::fight_ended:
        line.named<Outcome>("outcome", cue.detail);
        return true;
    case CueKind::action:
        line.named<Action>("action", cue.detail);
        return true;
    case CueKind::autoattack:
        line.named<Autoattack>("autoattack", cue.detail);
        return true;
    case CueKind::swing:
        line.named<TellKind>("kind", cue.detail);
        return true;
    case CueKind::read:
        line.named<Feat>("feat", cue.detail);
        return true;
    case CueKind::reaction:
        line.named<Reaction>("reaction", cue.detail);
        return true;
    case CueKind::state_lost:
        line.named<State>("state", cue.detail);
        return true;
    case CueKind::interacted:
        line.named<FixtureKind>("fixture", cue.detail);
        return true;
    case CueKind::took_part:
        line.named<Participation>("participation", cue.detail);
        return true;
    default:
        return false;
    }
}

void add_particulars(EventLine& line, const sim::Stage& stage, const sim::Cue& cue) {
    using namespace sim;
    switch (cue.kind) {
    case CueKind::round_summary:
        line.number("round", cue.detail);
        line.word("text", round_summary_text(stage, cue));
        return;
    case CueKind::refused:
        line.named<Action>("action", cue.amount);
        line.named<Refusal>("reason", cue.detail);
        break;
    case CueKind::telegraph:
        line.named<TellKind>("kind", cue.detail);
        line.number("ticks", cue.amount);
        break;
    case CueKind::hit:
        line.number("damage", cue.amount);
        line.word("hit_style", name_of(cue.hit_style));
        line.number("guard_stopped", cue.guard_stopped);
        line.number("armor_stopped", cue.armor_stopped);
        add_marks(line, cue.marks);
        break;
    case CueKind::state_gained:
        line.named<State>("state", cue.detail);
        line.number("ticks", cue.amount);
        break;
    case CueKind::effect:
        line.named<EffectKind>("effect", cue.detail);
        line.number("amount", cue.amount);
        break;
    case CueKind::resource_changed:
        line.word("resource", stage.resources.at(static_cast<std::size_t>(cue.detail)).name);
        line.number("amount", cue.amount);
        break;
    case CueKind::phase:
        line.number("phase", cue.amount);
        line.named<Bend>("bend", cue.detail);
        break;
    case CueKind::intent:
        line.named<Intent>("intent", cue.detail);
        line.number("score", cue.amount);
        break;
    case CueKind::roll:
        line.named<RollKind>("kind", cue.detail);
        line.number("chance", cue.amount);
        line.truth("passed", cue.marks.has(Mark::passed));
        break;
    default:
        if (!add_named_detail(line, cue) && cue.amount != 0) {
            line.number("amount", cue.amount);
        }
    }
    if (const std::optional<Narration> told = narrate(stage, cue)) {
        line.word("text", told->text);
    }
}

} // namespace

std::string hash_line(sim::Ticks tick, std::uint64_t hash) {
    return fmt::format("{} {:016x}\n", tick.value, hash);
}

std::string event_lines(const sim::Stage& stage, const sim::Choreography& choreography) {
    std::string lines;
    for (const sim::Cue& cue : choreography.cues) {
        EventLine line;
        line.number("tick", choreography.tick.value);
        line.word("type", sim::event_type(cue.kind));
        add_parties(line, stage, cue);
        add_particulars(line, stage, cue);
        lines += line.finished();
    }
    return lines;
}

} // namespace riposte::game
