#include "game/replay/events.h"

#include "game/replay/record_json.h"
#include "sim/narration/narration.h"

namespace riposte::game {
namespace {

void add_parties(Json& event, const sim::Stage& stage, const sim::Cue& cue) {
    event["source"] = cue.source.number();
    event["target"] = cue.target.number();
    if (cue.source_entity) {
        event["entity"] = stage.actors[cue.source_entity.index()].id;
        event["source_side"] = sim::name_of(cue.source_side);
    }
    if (cue.target_entity) {
        event["target_entity"] = stage.actors[cue.target_entity.index()].id;
        event["target_side"] = sim::name_of(cue.target_side);
    }
    if (cue.blow) {
        event["blow"] = cue.blow.value;
    }
    if (cue.maneuver) {
        event["maneuver"] = stage.maneuvers[cue.maneuver.index()].id;
    }
}

void add_own_fields(Json& event, const sim::Stage& stage, const sim::Cue& cue) {
    const auto add = [&]<class Field>(std::string_view key, const Field& field) {
        if constexpr (Is<Field, sim::ResourceId>) {
            event[key] = field ? stage.resources[field.index()].name : "";
        } else if constexpr (Is<Field, sim::StatusId>) {
            event[key] = field ? stage.statuses[field.index()].id : "";
        } else if constexpr (Is<Field, sim::LineId>) {
            event[key] = field ? stage.lines[field.index()] : "";
        } else {
            event[key] = record_json(field);
        }
    };
    std::visit([&](const auto& own) { for_each_key(own, add, sim::IgnoreFields{}); }, cue.what);
}

} // namespace

std::string event_lines(const sim::Stage& stage, const sim::Choreography& choreography) {
    std::string lines;
    for (const sim::Cue& cue : choreography.cues) {
        Json event{{"tick", choreography.tick.value}, {"type", sim::event_type(cue.kind())}};
        add_parties(event, stage, cue);
        add_own_fields(event, stage, cue);
        if (cue.kind() == sim::CueKind::consequence) { // the encounter's place in its pack
            event["amount"] = cue.as<sim::cue::ConsequenceApplied>().encounter.value;
        }
        if (cue.kind() == sim::CueKind::round_summary) {
            event["text"] = sim::round_summary_text(stage, cue);
        } else if (const std::optional<sim::Narration> told = sim::narrate(stage, cue)) {
            event["text"] = told->text;
        }
        lines += json_line(event) + '\n';
    }
    return lines;
}

} // namespace riposte::game
