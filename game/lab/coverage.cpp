#include "game/lab/coverage.h"

#include "game/lab/table.h"
#include "support/json.h"
#include "support/lists.h"
#include "support/text.h"

#include <fmt/format.h>
#include <utility>

namespace riposte::game {
namespace {

// What one fight showed: a bit for each value of each group.
struct Seen {
    std::uint64_t actions = 0;
    std::uint64_t intents = 0;
    std::uint64_t states = 0;
    std::uint64_t engagements = 0;
    std::uint64_t roles = 0;
    std::uint64_t terrain = 0;
    std::uint64_t effects = 0;
    std::uint64_t tells = 0;
    std::uint64_t reads = 0;
    std::uint64_t barriers = 0;
    std::uint64_t mechanics = 0;
};

RIPOSTE_ENUM(ReadKind, riposte, stand_firm, outflank_guard, strike_brace) // as in sim::Feat
RIPOSTE_ENUM(Device, trigger, burst, string, feint, spread, leap, gathering, morale_break, finisher,
             returned_shot)

template <sim::NamedEnum Enum> std::uint64_t bit_of(Enum value, bool occurs = true) {
    static_assert(sim::count_of<Enum> <= 64);
    return occurs ? std::uint64_t{1} << sim::index_of(value) : 0;
}

// The bits of those of `kinds` that are among the effects.
std::uint64_t bits_among(const std::vector<sim::Effect>& effects,
                         sim::Flags<sim::EffectKind> kinds) {
    std::uint64_t bits = 0;
    for (const sim::Effect& effect : effects) {
        bits |= bit_of(effect.kind, kinds.has(effect.kind));
    }
    return bits;
}

// A cue that names no kind of effect shows one all the same, or what holds it does.
std::uint64_t effects_shown_by(const sim::Rules& rules, const sim::Cue& cue) {
    using enum sim::EffectKind;
    using Kinds = sim::Flags<sim::EffectKind>;
    using sim::CueKind;
    constexpr Kinds cueless =
        Kinds::of(apply_status, remove_status, sidestep, regain_reaction, ready_swing, draw);
    const std::vector<sim::Effect> none;
    const auto& of_step = cue.maneuver ? rules.maneuvers[cue.maneuver.index()].effects : none;
    std::uint64_t bits = 0;
    switch (cue.kind()) {
    case CueKind::effect:
        return bit_of(cue.as<sim::cue::EffectApplied>().effect);
    case CueKind::hit:
        return bits_among(of_step, Kinds::of(damage));
    case CueKind::healed:
        return bits_among(of_step, Kinds::of(heal));
    case CueKind::swing:
        return bits_among(of_step, cueless);
    case CueKind::triggered:
        for (const auto& fired = cue.as<sim::cue::Triggered>();
             const sim::Trigger& trigger : rules.statuses[fired.status.index()].triggers) {
            bits |= trigger.when == fired.event ? bits_among(trigger.effects, cueless) : 0;
        }
        return bits;
    default:
        return bit_of(revive, cue.kind() == CueKind::revived) |
               bit_of(say, cue.kind() == CueKind::spoke) |
               bit_of(spend_reaction, cue.kind() == CueKind::reaction);
    }
}

std::uint64_t mechanics_shown_by(const sim::Rules& rules, const sim::Cue& cue) {
    using enum Device;
    using sim::CueKind;
    if (cue.kind() == CueKind::swing && cue.maneuver) {
        const sim::Maneuver& step = rules.maneuvers[cue.maneuver.index()];
        return bit_of(string, step.step > 0) | bit_of(spread, step.shots > 1) |
               bit_of(leap, step.motion == sim::Motion::leap);
    }
    std::uint64_t bits = 0;
    for (const auto& [kind, mechanic] : {std::pair{CueKind::triggered, trigger},
                                         {CueKind::feinted, feint},
                                         {CueKind::gathered, gathering},
                                         {CueKind::broken, morale_break},
                                         {CueKind::finisher, finisher},
                                         {CueKind::returned, returned_shot}}) {
        bits |= bit_of(mechanic, cue.kind() == kind);
    }
    return bits;
}

void see_cue(Seen& seen, const sim::Rules& rules, const sim::Cue& cue) {
    seen.effects |= effects_shown_by(rules, cue);
    seen.mechanics |= mechanics_shown_by(rules, cue);
    if (const auto* acted = cue.if_is<sim::cue::Acted>()) {
        seen.actions |= bit_of(acted->action);
    } else if (const auto* decided = cue.if_is<sim::cue::Decided>()) {
        seen.intents |= bit_of(decided->intent);
    } else if (const auto* told = cue.if_is<sim::cue::Telegraphed>()) {
        seen.tells |= bit_of(told->kind);
    } else if (const auto* read = cue.if_is<sim::cue::Read>()) {
        seen.reads |= bit_of(read->feat);
    } else if (const auto* slammed = cue.if_is<sim::cue::Slammed>()) {
        seen.barriers |= bit_of(slammed->into);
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
        seen.mechanics |= bit_of(Device::burst, !now.world.bursts.empty());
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
               std::uint64_t Seen::*bits) {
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
    add_group<sim::TellKind>(coverage, survey, "tell", &Seen::tells);
    add_group<ReadKind>(coverage, survey, "read", &Seen::reads);
    add_group<sim::Barrier>(coverage, survey, "slam", &Seen::barriers);
    add_group<Device>(coverage, survey, "mechanic", &Seen::mechanics);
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
