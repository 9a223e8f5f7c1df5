#include "game/replay/events.h"

#include "game/replay/cue_detail.h"
#include "sim/narration/narration.h"
#include "support/lists.h"
#include "support/text.h"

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
    std::vector<std::string_view> names;
    for (std::size_t index = 0; index < sim::count_of<sim::Mark>; ++index) {
        if (const auto mark = static_cast<sim::Mark>(index); marks.has(mark)) {
            names.push_back(sim::name_of(mark));
        }
    }
    line.raw("marks", json_array(names, json_string));
}

void add_detail(EventLine& line, const sim::Cue& cue) {
    if (const std::optional<DetailEnum> detail = detail_enum(cue.kind)) {
        line.word(detail->key,
                  sim::name_in_list(detail->names, static_cast<std::size_t>(cue.detail)));
    } else if (cue.amount != 0) {
        line.number("amount", cue.amount);
    }
}

void add_particulars(EventLine& line, const sim::Stage& stage, const sim::Cue& cue) {
    using sim::CueKind;
    switch (cue.kind) {
    case CueKind::round_summary:
        line.number("round", cue.detail);
        break;
    case CueKind::refused:
        line.word("action", sim::name_of(static_cast<sim::Action>(cue.amount)));
        add_detail(line, cue);
        break;
    case CueKind::telegraph:
    case CueKind::state_gained:
        add_detail(line, cue);
        line.number("ticks", cue.amount);
        break;
    case CueKind::hit:
        line.number("damage", cue.amount);
        line.word("hit_style", sim::name_of(cue.hit_style));
        line.number("guard_stopped", cue.guard_stopped);
        line.number("armor_stopped", cue.armor_stopped);
        add_marks(line, cue.marks);
        break;
    case CueKind::effect:
        add_detail(line, cue);
        line.number("amount", cue.amount);
        break;
    case CueKind::resource_changed:
        line.word("resource", stage.resources.at(static_cast<std::size_t>(cue.detail)).name);
        line.number("amount", cue.amount);
        break;
    case CueKind::phase:
        line.number("phase", cue.amount);
        add_detail(line, cue);
        break;
    case CueKind::intent:
        add_detail(line, cue);
        line.number("score", cue.amount);
        break;
    case CueKind::roll:
        add_detail(line, cue);
        line.number("chance", cue.amount);
        line.truth("passed", cue.marks.has(sim::Mark::passed));
        break;
    default:
        add_detail(line, cue);
    }
}

void add_text(EventLine& line, const sim::Stage& stage, const sim::Cue& cue) {
    if (cue.kind == sim::CueKind::round_summary) {
        line.word("text", sim::round_summary_text(stage, cue));
    } else if (const std::optional<sim::Narration> told = sim::narrate(stage, cue)) {
        line.word("text", told->text);
    }
}

} // namespace

std::string event_lines(const sim::Stage& stage, const sim::Choreography& choreography) {
    std::string lines;
    for (const sim::Cue& cue : choreography.cues) {
        EventLine line;
        line.number("tick", choreography.tick.value);
        line.word("type", sim::event_type(cue.kind));
        add_parties(line, stage, cue);
        add_particulars(line, stage, cue);
        add_text(line, stage, cue);
        lines += line.finished();
    }
    return lines;
}

} // namespace riposte::game
