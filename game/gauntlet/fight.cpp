#include "game/gauntlet/fight.h"

#include "game/content/calls.h"
#include "game/gauntlet/gifts.h"
#include "game/gauntlet/lookup.h"
#include "game/gauntlet/plan.h"
#include "game/gauntlet/progress.h"
#include "support/lists.h"

#include <array>
#include <fmt/format.h>
#include <utility>

namespace riposte::game::gauntlet {
namespace {

constexpr int falling_score = 1000; // worse than any wound

Member* member_at(Run& run, sim::PlayerId player) {
    return player && player.index() < run.party.size() ? &run.party[player.index()] : nullptr;
}

void note_moment(Moment& moment, int score, const sim::Cue& cue, std::string text) {
    if (score > moment.score) {
        moment = {score, cue.tick.value, std::move(text)};
    }
}

std::string foe_name(const Pack& pack, sim::EntityId entity) {
    return entity ? spoken_name(pack, entity) : "a hazard";
}

void note_read(const Pack& pack, Run& run, Member& member, const sim::Cue& cue) {
    const auto& read = cue.as<sim::cue::Read>();
    constexpr std::array counts{Count::ripostes, Count::stand_firms, Count::outflanks,
                                Count::brace_strikes};
    if (sim::index_of(read.feat) < counts.size()) {
        add_count(member, Count::reads);
        add_count(member, counts.at(sim::index_of(read.feat)));
        const std::string chain =
            read.chain > 1 ? fmt::format(", in a chain of {}", read.chain) : "";
        note_moment(
            run.tally.best, 10 * std::max(1, read.chain), cue,
            fmt::format("{} read {}{}", member.name, foe_name(pack, cue.target_entity), chain));
    }
}

void note_deed(const Pack& pack, Run& run, Member& member, const sim::Cue& cue) {
    if (const auto* acted = cue.if_is<sim::cue::Acted>()) {
        ++member.actions[std::string(sim::name_of(acted->action))];
    } else if (const auto* hit = cue.if_is<sim::cue::Hit>();
               hit != nullptr && hit->damage > run.tally.best.score &&
               cue.target_side == sim::Side::enemies) {
        note_moment(run.tally.best, hit->damage, cue,
                    fmt::format("{} {} {} for {}", member.name,
                                hit->marks.has(sim::Mark::lethal) ? "felled" : "struck",
                                foe_name(pack, cue.target_entity), hit->damage));
    } else if (cue.kind() == sim::CueKind::read) {
        note_read(pack, run, member, cue);
    } else if (cue.kind() == sim::CueKind::finisher) {
        add_count(member, Count::finishers);
    } else if (cue.kind() == sim::CueKind::slammed) {
        add_count(member, Count::slams);
    } else if (cue.kind() == sim::CueKind::defeated && cue.target_side == sim::Side::enemies) {
        add_count(member, Count::kills);
    }
}

void note_harm(const Pack& pack, Run& run, const Member& member, const sim::Cue& cue) {
    if (const int damage = sim::damage_of(cue); damage > 0) {
        run.tally.damage_taken += damage;
        note_moment(run.tally.worst, damage, cue,
                    fmt::format("{} took {} from {}", member.name, damage,
                                foe_name(pack, cue.source_entity)));
    } else if (cue.kind() == sim::CueKind::defeated) {
        note_moment(run.tally.worst, falling_score, cue,
                    fmt::format("{} fell to {}", member.name, foe_name(pack, cue.source_entity)));
    }
}

void note_opinion(const Pack& pack, Run& run, sim::EntityId foe, int change) {
    run.tally.opinions[faction_or_local(pack, run, pack.rules.entities[foe.index()].faction)] +=
        change;
}

// Only a player's own blow cuts down one who flees.
void note_flight(const Pack& pack, Run& run, const sim::Cue& cue) {
    std::vector<std::uint32_t>& fleeing = run.tally.fleeing;
    if (cue.kind() == sim::CueKind::fled && cue.source_side == sim::Side::enemies) {
        fleeing.push_back(cue.source.number());
    } else if (cue.kind() == sim::CueKind::rallied) {
        std::erase(fleeing, cue.source.number());
    } else if (cue.kind() == sim::CueKind::defeated &&
               std::erase(fleeing, cue.target.number()) > 0 && cue.source_player) {
        ++run.tally.cut_down;
        note_opinion(pack, run, cue.target_entity, design_of(pack).cut_down_opinion);
    }
}

void settle_mercy(const Pack& pack, Run& run, const Match& match) {
    for (const sim::Casualties& lost : match.world.casualties) {
        run.tally.spared += lost.driven_off;
        note_opinion(*match.pack, run, lost.entity,
                     lost.driven_off * design_of(pack).spare_opinion);
    }
    if (run.tally.spared > 0) {
        run.news.push_back(fmt::format("You let {} go.", run.tally.spared));
    }
    if (run.tally.cut_down > 0) {
        run.news.push_back(fmt::format("You cut down {} who fled.", run.tally.cut_down));
    }
    for (const auto& [faction, change] : run.tally.opinions) {
        shift_opinion(pack, run, faction, change);
    }
}

void carry_health(const Pack& pack, Run& run, const sim::World& world) {
    const bool lost = world.progress.outcome == sim::Outcome::defeat;
    for (std::size_t player = 0; player < run.party.size(); ++player) {
        Member& member = run.party[player];
        const sim::Fighter* fighter = sim::find_player(world, sim::PlayerId::at(player));
        if (fighter == nullptr) {
            continue;
        }
        const int most = max_hp_of(pack, run, member);
        member.hp = std::clamp(fighter->hp, 0, most);
        if (!lost && (fighter->presence == sim::Presence::down || member.hp == 0)) {
            member.hp = std::max(1, sim::percent_of(most, design_of(pack).raise_percent));
            run.news.push_back(member.name + " is raised.");
        }
    }
}

void count_victory(Run& run, NodeKind kind, bool last) {
    for (Member& member : run.party) {
        for (const auto& [count, more] : {std::pair{Count::fights, true},
                                          {Count::elites, kind == NodeKind::elite},
                                          {Count::bosses, kind == NodeKind::boss},
                                          {Count::flawless_fights, run.tally.damage_taken == 0},
                                          {Count::wins, last}}) {
            add_count(member, count, more && !member.away ? 1 : 0);
        }
        add_count(member, Count::spared, run.tally.spared);
        add_count(member, Count::cut_down, run.tally.cut_down);
    }
}

} // namespace

void note_tick(Run& run, const Match& match) {
    const Pack& pack = *match.pack;
    run.tally.ticks = match.choreography.tick.value;
    for (const sim::Cue& cue : match.choreography.cues) {
        if (Member* doer = member_at(run, cue.source_player)) {
            note_deed(pack, run, *doer, cue);
        }
        if (const Member* victim = member_at(run, cue.target_player)) {
            note_harm(pack, run, *victim, cue);
        }
        note_flight(pack, run, cue);
    }
}

void end_fight(const Pack& pack, Run& run, const Match& match, std::string replay) {
    const sim::Outcome outcome = match.world.progress.outcome;
    if (run.stage != Stage::fight || !run.fight || outcome == sim::Outcome::unfinished) {
        return;
    }
    const Plan plan = *std::exchange(run.fight, std::nullopt);
    const Design& design = design_of(pack);
    ++run.steps;
    run.news.clear();
    run.tally.ticks = match.world.progress.tick.value;
    run.tally.fleeing.clear();
    carry_health(pack, run, match.world);
    if (outcome != sim::Outcome::defeat) {
        settle_mercy(pack, run, match);
    }
    run.fights.push_back({.act = static_cast<int>(run.acts.size()),
                          .row = node_of(run)->row,
                          .kind = plan.kind,
                          .name = plan.name,
                          .room = plan.rooms.front(),
                          .line_up = line_up_of(plan.foes),
                          .foes = ids_of(pack, foes_in(pack, plan.foes)),
                          .outcome = outcome,
                          .tally = run.tally,
                          .replay = std::move(replay)});
    run.stage = outcome == sim::Outcome::defeat ? Stage::lost : Stage::node;
    if (outcome == sim::Outcome::victory) {
        const bool last = plan.kind == NodeKind::boss && run.acts.size() >= design.acts.size();
        count_victory(run, plan.kind, last);
        if (last) {
            run.stage = Stage::won;
        } else {
            give_to_all(pack, run, pay_for(design, plan.kind));
        }
    } else if (outcome == sim::Outcome::escaped && plan.kind == NodeKind::boss) {
        run.news.emplace_back("There is no way on but through.");
        run.fight =
            plan_fight(pack, run, plan.kind, static_cast<std::size_t>(run.acts.back().path.back()));
    } else if (outcome == sim::Outcome::escaped) {
        run.news.emplace_back("You got away, with nothing.");
    }
    run.tally = {};
    move_on(pack, run);
}

} // namespace riposte::game::gauntlet
