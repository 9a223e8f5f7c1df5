#include "game/lab/coverage.h"

#include "game/lab/table.h"
#include "support/json.h"
#include "support/lists.h"
#include "support/text.h"

#include <fmt/core.h>

namespace riposte::game {
namespace {

// What one fight showed: a bit for each value of each group.
struct Seen {
    std::uint32_t actions = 0;
    std::uint32_t intents = 0;
    std::uint32_t states = 0;
    std::uint32_t engagements = 0;
    std::uint32_t roles = 0;
    std::uint32_t terrain = 0;
    std::uint32_t effects = 0;
};

template <sim::NamedEnum Enum> std::uint32_t bit_of(Enum value) {
    static_assert(sim::count_of<Enum> <= 32);
    return 1U << sim::index_of(value);
}

// Damage and healing have cues of their own, which name only the maneuver.
std::uint32_t bit_if_it_has(const sim::Rules& rules, sim::ManeuverId maneuver,
                            sim::EffectKind kind) {
    return contains(rules.maneuvers[maneuver.index()].effects, kind, &sim::Effect::kind)
               ? bit_of(kind)
               : 0;
}

void see_cue(Seen& seen, const sim::Rules& rules, const sim::Cue& cue) {
    if (const auto* acted = cue.if_is<sim::cue::Acted>()) {
        seen.actions |= bit_of(acted->action);
    } else if (const auto* decided = cue.if_is<sim::cue::Decided>()) {
        seen.intents |= bit_of(decided->intent);
    } else if (const auto* applied = cue.if_is<sim::cue::EffectApplied>()) {
        seen.effects |= bit_of(applied->effect);
    } else if (cue.kind() == sim::CueKind::hit && cue.maneuver) {
        seen.effects |= bit_if_it_has(rules, cue.maneuver, sim::EffectKind::damage);
    } else if (cue.kind() == sim::CueKind::healed && cue.maneuver) {
        seen.effects |= bit_if_it_has(rules, cue.maneuver, sim::EffectKind::heal);
    }
}

// Terrain counts once somebody stands on it.
Seen seen_in(const Bout& bout) {
    Seen seen;
    Match match = start_bout(bout);
    play_out(match, bot_for(bout), [&](const Match& now, auto /*commands*/) {
        for (const sim::Cue& cue : now.choreography.cues) {
            see_cue(seen, now.pack->rules, cue);
        }
        for (const sim::Fighter& fighter : now.world.fighters) {
            seen.states |= fighter.states.bits;
            seen.engagements |= fighter.engagement.bits;
            seen.terrain |= fighter.terrain.bits;
            seen.roles |= bit_of(now.pack->rules.entities[fighter.entity.index()].role);
        }
    });
    return seen;
}

// C++ keeps the word `protected` for itself.
std::string_view rulebook_name(std::string_view name) {
    return name == sim::name_of(sim::Engagement::covered) ? "protected" : name;
}

struct Survey {
    std::vector<Bout> bouts;
    std::vector<Seen> seen;
};

template <sim::NamedEnum Enum>
void add_group(Coverage& coverage, const Survey& survey, std::string_view group,
               std::uint32_t Seen::*bits) {
    for (const Enum value : sim::values_of<Enum>) {
        Occurrence occurrence{group, rulebook_name(sim::name_of(value))};
        for (std::size_t fight = 0; fight < survey.bouts.size(); ++fight) {
            if ((survey.seen[fight].*bits & bit_of(value)) != 0 && occurrence.fights++ == 0) {
                const Bout& bout = survey.bouts[fight];
                occurrence.first =
                    fmt::format("{} {} --bot {} --seed {}", bout.pack->stage.pack_id,
                                bout.pack->rules.encounters[bout.encounter.index()].id,
                                bot_name(bout.bot), bout.seed);
            }
        }
        if (occurrence.name != "none") {
            coverage.occurrences.push_back(std::move(occurrence));
        }
    }
}

} // namespace

Coverage measure_coverage(const std::vector<SharedPack>& packs, int seeds, const Workers& workers) {
    Survey survey;
    for (const BotKind bot : {BotKind::skilled, BotKind::autoattack, BotKind::flail}) {
        for (const SharedPack& pack : packs) {
            for (std::size_t row = 0; row < pack->rules.encounters.size(); ++row) {
                for (int seed = 1; seed <= seeds; ++seed) {
                    survey.bouts.push_back(
                        {pack, sim::EncounterId::at(row), bot, static_cast<std::uint64_t>(seed)});
                }
            }
        }
    }
    survey.seen.resize(survey.bouts.size());
    run_in_parallel(survey.bouts.size(), workers,
                    [&](std::size_t fight) { survey.seen[fight] = seen_in(survey.bouts[fight]); });
    Coverage coverage{.fights = static_cast<int>(survey.bouts.size())};
    add_group<sim::Action>(coverage, survey, "action", &Seen::actions);
    add_group<sim::Intent>(coverage, survey, "intent", &Seen::intents);
    add_group<sim::State>(coverage, survey, "state", &Seen::states);
    add_group<sim::Engagement>(coverage, survey, "engagement", &Seen::engagements);
    add_group<sim::Role>(coverage, survey, "role", &Seen::roles);
    add_group<sim::Terrain>(coverage, survey, "terrain", &Seen::terrain);
    add_group<sim::EffectKind>(coverage, survey, "effect", &Seen::effects);
    return coverage;
}

std::vector<std::string> never_occurred(const Coverage& coverage) {
    std::vector<std::string> names;
    for (const Occurrence& occurrence : coverage.occurrences) {
        if (occurrence.fights == 0) {
            names.push_back(fmt::format("{}.{}", occurrence.group, occurrence.name));
        }
    }
    return names;
}

std::string coverage_text(const Coverage& coverage) {
    TextTable table{{"kind", "name", "first seen in", "fights"}};
    for (const Occurrence& each : coverage.occurrences) {
        table.push_back({std::string(each.group), std::string(each.name),
                         each.fights > 0 ? each.first : "NEVER", std::to_string(each.fights)});
    }
    const std::vector<std::string> missing = never_occurred(coverage);
    return fmt::format("{}\n{} of {} occur in {} fights.{}{}", aligned_text(table, 3),
                       coverage.occurrences.size() - missing.size(), coverage.occurrences.size(),
                       coverage.fights, missing.empty() ? "" : " Never: ", joined(missing, ", "));
}

std::string coverage_json(const Coverage& coverage) {
    const Json rows = json_list(coverage.occurrences, [](const Occurrence& each) {
        return Json{{"kind", each.group},
                    {"name", each.name},
                    {"fights", each.fights},
                    {"first", each.fights > 0 ? Json(each.first) : Json()}};
    });
    return json_line(
        {{"fights", coverage.fights}, {"missing", never_occurred(coverage)}, {"coverage", rows}});
}

} // namespace riposte::game
