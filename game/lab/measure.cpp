#include "game/lab/measure.h"

#include "support/lists.h"

#include <algorithm>
#include <map>

namespace riposte::game {
namespace {

using sim::CueKind;
using sim::Mark;

// A cue counts for the mechanic when it is of this kind, and passes the test if there is one.
struct Sign {
    Mechanic mechanic;
    CueKind kind;
    bool (*test)(const sim::Cue& cue) = nullptr;
};

template <Mark mark> bool marked(const sim::Cue& cue) {
    return marks_of(cue).has(mark);
}

template <sim::Feat feat> bool is_feat(const sim::Cue& cue) {
    return cue.as<sim::cue::Read>().feat == feat;
}

bool is_maneuver(const sim::Cue& cue) {
    return cue.as<sim::cue::Acted>().action == sim::Action::maneuver;
}

bool is_stagger(const sim::Cue& cue) {
    return cue.as<sim::cue::StateGained>().state == sim::State::staggered;
}

constexpr Sign signs[] = {
    {Mechanic::hit, CueKind::hit},
    {Mechanic::critical, CueKind::hit, marked<Mark::critical>},
    {Mechanic::glance, CueKind::hit, marked<Mark::glance>},
    {Mechanic::miss, CueKind::miss},
    {Mechanic::evade, CueKind::evaded},
    {Mechanic::absorb, CueKind::hit, marked<Mark::guarded>},
    {Mechanic::riposte, CueKind::hit, marked<Mark::riposte>},
    {Mechanic::counter, CueKind::counter},
    {Mechanic::guard_broken, CueKind::guard_broken},
    {Mechanic::stand_firm, CueKind::read, is_feat<sim::Feat::stand_firm>},
    {Mechanic::stabilize, CueKind::stabilized},
    {Mechanic::outflank, CueKind::outflanked},
    {Mechanic::outflank_failed, CueKind::outflank_failed},
    {Mechanic::strike_brace, CueKind::read, is_feat<sim::Feat::strike_brace>},
    {Mechanic::intercept, CueKind::intercepted},
    {Mechanic::reaction, CueKind::reaction},
    {Mechanic::opportunity, CueKind::opportunity},
    {Mechanic::interrupt, CueKind::interrupted},
    {Mechanic::maneuver, CueKind::action, is_maneuver},
    {Mechanic::heal, CueKind::healed},
    {Mechanic::hazard, CueKind::hit, marked<Mark::hazard>},
    {Mechanic::combo, CueKind::combo},
    {Mechanic::stagger, CueKind::state_gained, is_stagger},
    {Mechanic::flight, CueKind::fled},
    {Mechanic::rally, CueKind::rallied},
    {Mechanic::yield, CueKind::yielded},
    {Mechanic::rout, CueKind::routed},
    {Mechanic::collapse, CueKind::collapse},
    {Mechanic::disengage, CueKind::disengaged},
    {Mechanic::pursuit, CueKind::pursuit},
    {Mechanic::phase, CueKind::phase},
};
static_assert(std::size(signs) == sim::count_of<Mechanic>);

void count_mechanics(const sim::Cue& cue, Counts& counts) {
    for (const Sign& sign : signs) {
        if (sign.kind == cue.kind() && (sign.test == nullptr || sign.test(cue))) {
            ++counts.mechanics[sim::index_of(sign.mechanic)];
        }
    }
}

using HitsByFighter = std::map<std::uint32_t, int>;

void count_cue(const sim::Cue& cue, const sim::Choreography& seen, HitsByFighter& hits,
               Counts& counts) {
    count_mechanics(cue, counts);
    if (const auto* decided = cue.if_is<sim::cue::Decided>()) {
        ++counts.entities.at(cue.source_entity.index()).intents.at(sim::index_of(decided->intent));
    } else if (cue.kind() == CueKind::hit && cue.target_side == sim::Side::enemies) {
        ++hits[cue.target.number()];
    } else if (cue.kind() == CueKind::hit && cue.target_player && !marked<Mark::riposte>(cue)) {
        const sim::Figure* player = find_figure(seen, cue.target);
        counts.player_damage += damage_of(cue);
        counts.player_health_at_hits += player != nullptr ? player->max_hp : 0;
    } else if (cue.kind() == CueKind::defeated && cue.target_side == sim::Side::enemies) {
        EntityCounts& fallen = counts.entities.at(cue.target_entity.index());
        ++fallen.felled;
        fallen.hits_to_fell += hits[cue.target.number()];
    }
}

void count_maneuver(const sim::Stage& stage, const sim::Cue& cue, Counts& counts) {
    const auto* plain = cue.if_is<sim::cue::OverTime>();
    const bool hurts = cue.kind() == CueKind::hit || (plain != nullptr && !plain->status);
    if (!cue.maneuver || stage.maneuvers[cue.maneuver.index()].of_weapon ||
        !(hurts || cue.kind() == CueKind::action)) {
        return;
    }
    RowCounts& row = counts.maneuvers[stage.maneuvers[cue.maneuver.index()].id];
    row[sim::index_of(ManeuverCount::uses)] += hurts ? 0 : 1;
    row[sim::index_of(ManeuverCount::hits)] += cue.kind() == CueKind::hit ? 1 : 0;
    row[sim::index_of(ManeuverCount::damage)] += damage_of(cue);
}

void count_status(const sim::Stage& stage, const sim::Cue& cue, Counts& counts) {
    const auto add = [&](sim::StatusId status, StatusCount what, int amount) {
        if (status && !stage.statuses[status.index()].hidden) {
            counts.statuses[stage.statuses[status.index()].id][sim::index_of(what)] += amount;
        }
    };
    if (const auto* gained = cue.if_is<sim::cue::StatusGained>()) {
        add(gained->status, StatusCount::gained, 1);
    } else if (const auto* fired = cue.if_is<sim::cue::Triggered>()) {
        add(fired->status, StatusCount::fired, 1);
    } else if (const auto* harm = cue.if_is<sim::cue::OverTime>()) {
        add(harm->status, StatusCount::damage, harm->damage);
    }
}

// A maneuver that nobody ever picks is what a designer most needs to see.
void list_held_maneuvers(const Pack& pack, const sim::Choreography& seen, std::vector<bool>& listed,
                         Counts& counts) {
    for (const sim::Figure& figure : seen.figures) {
        if (!listed[figure.entity.index()]) {
            listed[figure.entity.index()] = true;
            const sim::Entity& entity = pack.rules.entities[figure.entity.index()];
            for (const auto* held : {&entity.maneuvers, &entity.deck}) {
                for (const sim::ManeuverId maneuver : *held) {
                    counts.maneuvers.try_emplace(pack.stage.maneuvers[maneuver.index()].id);
                }
            }
        }
    }
}

struct PartyHealth {
    std::vector<std::pair<sim::FighterId, int>> last_hp;
    std::int64_t total = 0;
    std::int64_t lost = 0;
    int lowest_permille = whole_permille;
};

PartyHealth starting_health(const sim::World& world) {
    PartyHealth party;
    for (const sim::Fighter& fighter : world.fighters) {
        if (fighter.side == sim::Side::party) {
            party.last_hp.emplace_back(fighter.id, fighter.hp);
            party.total += fighter.max_hp;
        }
    }
    return party;
}

void follow_health(PartyHealth& party, const sim::World& world) {
    for (auto& [id, last_hp] : party.last_hp) {
        const sim::Fighter* fighter = find_fighter(world, id);
        if (fighter == nullptr || fighter->hp == last_hp) {
            continue;
        }
        party.lost += std::max(0, last_hp - fighter->hp);
        last_hp = fighter->hp;
        if (fighter->player) {
            const std::int64_t rounded_up =
                (std::int64_t{fighter->hp} * whole_permille + fighter->max_hp - 1) /
                fighter->max_hp;
            party.lowest_permille = std::min(party.lowest_permille, static_cast<int>(rounded_up));
        }
    }
}

template <class Row> void add_row(Row& sum, const Row& more) {
    std::transform(sum.begin(), sum.end(), more.begin(), sum.begin(), std::plus{});
}

} // namespace

Counts no_counts(const Pack& pack) {
    return {mapped(pack.rules.entities,
                   [](const sim::Entity& entity) { return EntityCounts{entity.id}; })};
}

void add_counts(EntityCounts& sum, const EntityCounts& more) {
    sum.felled += more.felled;
    sum.hits_to_fell += more.hits_to_fell;
    add_row(sum.intents, more.intents);
}

void add_counts(Counts& sum, const Counts& more) {
    for (std::size_t row = 0; row < more.entities.size(); ++row) {
        add_counts(sum.entities.at(row), more.entities[row]);
    }
    add_row(sum.mechanics, more.mechanics);
    for (const auto table : {&Counts::maneuvers, &Counts::statuses}) {
        for (const auto& [id, row] : more.*table) {
            add_row((sum.*table)[id], row);
        }
    }
    sum.player_damage += more.player_damage;
    sum.player_health_at_hits += more.player_health_at_hits;
}

BoutResult play_bout(const Bout& bout, const std::function<void(const sim::Choreography&)>& watch) {
    Match match = start_bout(bout);
    PartyHealth party = starting_health(match.world);
    play_unhashed(match, bot_for(bout), [&](const Match& now, std::span<const sim::Command>) {
        watch(now.choreography);
        follow_health(party, now.world);
    });
    const std::int64_t lost = std::min(party.lost, party.total) * whole_permille;
    return {.outcome = match.choreography.outcome,
            .ticks = match.choreography.tick,
            .health_lost_permille = static_cast<int>(lost / std::max<std::int64_t>(1, party.total)),
            .lowest_health_permille = party.lowest_permille};
}

BoutResult measure_bout(const Bout& bout, Counts& counts) {
    HitsByFighter hits;
    std::vector<bool> listed(bout.pack->rules.entities.size());
    return play_bout(bout, [&](const sim::Choreography& seen) {
        list_held_maneuvers(*bout.pack, seen, listed, counts);
        for (const sim::Cue& cue : seen.cues) {
            count_cue(cue, seen, hits, counts);
            count_maneuver(bout.pack->stage, cue, counts);
            count_status(bout.pack->stage, cue, counts);
        }
    });
}

} // namespace riposte::game
