#include "game/content/cast.h"

#include "game/content/possibilities.h"
#include "support/lists.h"

#include <array>
#include <set>
#include <tuple>

namespace riposte::game {
namespace {

using Reach = sim::Flags<Whom>;
using Statuses = std::vector<sim::StatusId>;

void append_loot(Gear& gear, const std::vector<sim::Loot>& loot) {
    for (const sim::Loot& drop : loot) {
        if (drop.chance > 0) {
            gear.weapons.push_back(drop.weapon);
            gear.armor.push_back(drop.armor);
            gear.maneuvers.push_back(drop.maneuver);
        }
    }
}

std::vector<sim::EntityId> recruits_for(const Story& story, const sim::Encounter& encounter) {
    std::vector<sim::EntityId> recruits = story.companions;
    for (const Chapter& chapter : story.chapters) {
        append(recruits, chapter.recruits);
    }
    std::erase_if(recruits, [&](sim::EntityId recruit) {
        return contains(encounter.party, recruit, &sim::Spawn::entity) ||
               contains(encounter.enemies, recruit, &sim::Spawn::entity);
    });
    make_distinct(recruits);
    return recruits;
}

std::vector<sim::Dose> affixes_of(const sim::Spawn& spawn) {
    std::vector<sim::Dose> affixes = mapped(spawn.statuses, [](auto id) { return sim::Dose{id}; });
    std::erase_if(affixes, [](const sim::Dose& dose) { return !dose.status; });
    return affixes;
}

void equip(const sim::Loadout& loadout, Entrant& player, Gear& gear) {
    player.entity = loadout.entity ? loadout.entity : player.entity;
    append(player.affixes, loadout.statuses);
    gear.weapons.push_back(loadout.weapon);
    gear.armor.push_back(loadout.armor);
    append(gear.maneuvers, loadout.maneuvers.value_or(Gear{}.maneuvers));
    append(gear.maneuvers, loadout.deck.value_or(Gear{}.maneuvers));
    make_distinct(gear.weapons);
    make_distinct(gear.armor);
}

// `target` is whom the recipients `target` and `other` stand for.
Reach reach_with(const sim::Effect& effect, Reach target) {
    using enum Whom;
    const sim::EnumTable<sim::Recipient, Reach> reach{target, Reach::of(self), target,
                                                      Reach::of(allies), Reach::of(foes)};
    return effect.kind == sim::EffectKind::tag_zone
               ? effect.spares_own_side ? Reach::of(foes) : Reach::of(self, allies, foes)
               : reach[effect.recipient];
}

// Follows every effect to the fighters that it summons and the statuses that it gives, and those
// statuses to the effects of their triggers.
struct CastBuilder {
    const sim::Rules& rules;
    Cast cast;
    std::set<std::tuple<int, sim::Side, std::vector<std::size_t>>> known;
    std::array<std::set<std::size_t>, sim::count_of<sim::Side>> shared; // anyone on it can gain
    std::vector<std::pair<std::size_t, std::size_t>> unfollowed;        // members' statuses
    std::size_t followed = 0;                                           // members

    void add(const Entrant& entrant, std::vector<sim::ManeuverId> maneuvers = {}) {
        const auto affixes =
            mapped(entrant.affixes, [](const sim::Dose& dose) { return dose.status.index(); });
        if (entrant.is_player ||
            known.emplace(entrant.entity.value, entrant.side, affixes).second) {
            cast.members.push_back({entrant, std::move(maneuvers)});
        }
    }

    void add_spawns(std::span<const sim::Spawn> spawns, sim::Side side,
                    std::optional<std::size_t> consequence = {}) {
        for (const sim::Spawn& spawn : spawns) {
            add({spawn.entity, side, consequence, {}, affixes_of(spawn)});
        }
        follow_all();
    }

    void give(std::size_t member, std::size_t status, Holding holding) {
        const auto [known_holding, is_new] = cast.members[member].statuses.emplace(status, holding);
        Holding& held = known_holding->second;
        if (is_new || holding.from_phase < held.from_phase) {
            unfollowed.emplace_back(member, status);
        }
        held = {std::min(held.from_phase, holding.from_phase), held.gained || holding.gained};
    }

    void give_all(std::size_t member, std::span<const sim::StatusId> statuses, Holding holding) {
        for (const sim::StatusId status : statuses) {
            if (status) {
                give(member, status.index(), holding);
            }
        }
    }

    void share(sim::Side side, std::span<const sim::StatusId> statuses) {
        for (const sim::StatusId status : statuses) {
            if (!status || !shared[index_of(side)].insert(status.index()).second) {
                continue;
            }
            for (std::size_t member = 0; member < followed; ++member) {
                if (cast.members[member].side == side) {
                    give(member, status.index(), {.gained = true});
                }
            }
        }
    }

    // `source` is a step, a phase or a trigger.
    template <class Source> void follow(std::size_t member, const Source& source, int phase) {
        const Entrant user = cast.members[member];
        cast.members[member].effects.push_back(&source.effects);
        for (const sim::Effect& effect : source.effects) {
            if (effect.kind == sim::EffectKind::summon) {
                add({effect.entity, user.side, user.consequence, user.entity});
            }
            std::vector<sim::StatusId> given = ground_statuses(effect.zone_statuses, effect.hazard);
            given.push_back(status_given(effect));
            const Reach reach = reached_by(effect, source);
            if (reach.has(Whom::self)) {
                give_all(member, given, {phase, true});
            }
            if (reach.has(Whom::allies)) {
                share(user.side, given);
            }
            if (reach.has(Whom::foes)) {
                share(opposite(user.side), given);
            }
        }
    }

    void follow_moves(std::size_t member, const std::vector<sim::ManeuverId>& moves, int phase) {
        for (const sim::ManeuverId step : steps_of(rules, moves)) {
            follow(member, rules.maneuvers[step.index()], phase);
        }
    }

    void follow_gear(std::size_t member, const Gear& gear, Holding holding) {
        for (const sim::WeaponId id : gear.weapons) {
            const sim::Weapon& weapon = rules.weapons[id.index()];
            give_all(member, weapon.statuses, holding);
            follow_moves(member, {weapon.steps, weapon.riposte, weapon.finisher}, 0);
        }
        for (const sim::ArmorId id : gear.armor) {
            give_all(member, id ? rules.armor[id.index()].statuses : Statuses{}, {});
        }
    }

    void follow_member(std::size_t member) {
        const Entrant entrant = cast.members[member];
        const sim::Entity& entity = rules.entities[entrant.entity.index()];
        const bool is_player = entrant.is_player;
        const bool has_moves = is_player || !entity.puppet;
        give_all(member, entity.statuses, {});
        give_all(member, mapped(entrant.affixes, &sim::Dose::status), {});
        give_all(member, statuses_for(rules.encounters[cast.encounter.index()], entrant.side), {});
        for (const sim::ResourceId resource : entity.resources) {
            give_all(member, rules.resources[resource.index()].statuses, {});
        }
        for (const std::size_t status : shared[index_of(entrant.side)]) {
            give(member, status, {.gained = true});
        }
        follow_gear(member, {{entity.weapon}, {entity.armor}}, {});
        follow_gear(member, is_player ? cast.gear : Gear{}, {.gained = true});
        std::vector<sim::ManeuverId> moves = cast.members[member].maneuvers;
        if (has_moves) {
            append(moves, entity.maneuvers);
            append(moves, entity.deck);
        }
        follow_moves(member, moves, 0);
        int number = 0;
        for (const sim::Phase& phase : entity.phases) {
            give_all(member, phase.statuses, {++number, is_player});
            follow(member, phase, number);
            if (has_moves) {
                follow_moves(member, phase.maneuvers, number);
                append(moves, phase.maneuvers);
            }
        }
        make_distinct(moves);
        cast.members[member].maneuvers = std::move(moves);
    }

    void follow_all() {
        while (followed < cast.members.size() || !unfollowed.empty()) {
            if (unfollowed.empty()) {
                follow_member(followed++);
                continue;
            }
            const auto [member, status] = unfollowed.back();
            unfollowed.pop_back();
            for (const sim::Trigger& trigger : rules.statuses[status].triggers) {
                follow(member, trigger, cast.members[member].statuses.at(status).from_phase);
            }
        }
    }

    [[nodiscard]] Statuses ground_statuses(const sim::ZoneStatuses& own, sim::HazardId id) const {
        Statuses statuses = id ? rules.hazards[id.index()].statuses : Statuses{};
        statuses.insert(statuses.end(), own.begin(), own.end());
        return statuses;
    }

    void add_ground(const sim::Room& room) {
        for (const sim::Zone& zone : room.zones) {
            for (const sim::Side side : sim::values_of<sim::Side>) {
                share(side, ground_statuses(zone.statuses, zone.hazard));
            }
        }
        for (const sim::Fixture& fixture : room.fixtures) {
            share(sim::Side::enemies, ground_statuses({}, fixture.hazard));
        }
    }
};

} // namespace

Cast cast_of(const Pack& pack, sim::EncounterId id, std::span<const sim::Loadout> party) {
    const sim::Encounter& encounter = pack.rules.encounters[id.index()];
    CastBuilder builder{pack.rules, {id}};
    Cast& cast = builder.cast;
    if (const std::optional<std::size_t> chapter = equipped_chapter(pack.story, id)) {
        cast.gear = campaign_gear(pack, pack.story.chapters.size());
        if (pack.story.chapters[*chapter].companions > 0) {
            cast.recruits = recruits_for(pack.story, encounter);
        }
    }
    for (const sim::RoomId room : encounter.rooms) {
        builder.add_ground(pack.rules.rooms[room.index()]);
    }
    const sim::Spawn& first = encounter.party.front();
    Entrant player{.entity = first.entity,
                   .side = sim::Side::party,
                   .affixes = affixes_of(first),
                   .is_player = true};
    if (!party.empty()) {
        equip(party.front(), player, cast.gear);
        append(cast.recruits, mapped(party.subspan(1), &sim::Loadout::entity));
    }
    builder.add(player, cast.gear.maneuvers);
    for (const sim::EntityId recruit : cast.recruits) {
        builder.add({recruit, sim::Side::party});
    }
    builder.add_spawns(std::span(encounter.party).subspan(1), sim::Side::party);
    builder.add_spawns(encounter.enemies, sim::Side::enemies);
    for (std::size_t index = 0; index < encounter.consequences.size(); ++index) {
        builder.add_spawns(encounter.consequences[index].reinforcements, sim::Side::enemies, index);
    }
    return std::move(builder.cast);
}

Reach reached_by(const sim::Effect& effect, const sim::Maneuver& step) {
    Reach touched = Reach::of(step.aim == sim::Aim::enemy ? Whom::foes : Whom::self);
    touched.set(Whom::allies, step.aim == sim::Aim::ally ||
                                  (step.aim == sim::Aim::self && step.shape != sim::Shape::none));
    return reach_with(effect, touched);
}

Reach reached_by(const sim::Effect& effect, const sim::Trigger& trigger) {
    using enum sim::Event;
    const auto with_anyone =
        sim::Flags<sim::Event>::of(maneuver_used, status_gained, status_applied);
    if (effect.recipient == sim::Recipient::other && with_anyone.has(trigger.when)) {
        return reach_with(effect, Reach::of(Whom::self, Whom::allies, Whom::foes));
    }
    const bool with_ally = effect.recipient == sim::Recipient::other &&
                           (trigger.when == ally_fell || trigger.when == healed);
    return reach_with(effect,
                      with_ally ? Reach::of(Whom::self, Whom::allies) : Reach::of(Whom::foes));
}

Reach reached_by(const sim::Effect& effect, const sim::Phase& /*phase*/) {
    return reach_with(effect, Reach::of(Whom::self));
}

std::vector<sim::ManeuverId> all_maneuvers(const sim::Entity& entity) {
    std::vector<sim::ManeuverId> maneuvers = entity.maneuvers;
    append(maneuvers, entity.deck);
    for (const sim::Phase& phase : entity.phases) {
        append(maneuvers, phase.maneuvers);
    }
    return maneuvers;
}

std::vector<sim::ManeuverId> steps_of(const sim::Rules& rules,
                                      std::vector<sim::ManeuverId> firsts) {
    make_distinct(firsts);
    std::vector<sim::ManeuverId> steps;
    for (const sim::ManeuverId first : firsts) {
        for (sim::ManeuverId step = first; step; step = rules.maneuvers[step.index()].next) {
            steps.push_back(step);
        }
    }
    return steps;
}

std::vector<sim::StatusId> statuses_for(const sim::Encounter& encounter, sim::Side side) {
    Statuses statuses = encounter.statuses;
    append(statuses,
           side == sim::Side::party ? encounter.party_statuses : encounter.enemy_statuses);
    return statuses;
}

std::optional<std::size_t> equipped_chapter(const Story& story, sim::EncounterId encounter) {
    const auto chapter = std::ranges::find(story.chapters, encounter, &Chapter::encounter);
    if (chapter == story.chapters.end() || chapter->fixed_party) {
        return std::nullopt;
    }
    return chapter - story.chapters.begin();
}

Gear campaign_gear(const Pack& pack, std::size_t chapters) {
    Gear gear = pack.story.gear;
    std::vector<sim::EntityId> foes;
    for (std::size_t index = 0; index < chapters; ++index) {
        const Chapter& chapter = pack.story.chapters[index];
        const sim::Encounter& encounter = pack.rules.encounters[chapter.encounter.index()];
        append(gear.weapons, chapter.rewards.weapons);
        append(gear.armor, chapter.rewards.armor);
        append(gear.maneuvers, chapter.rewards.maneuvers);
        append_loot(gear, encounter.loot);
        append(foes, mapped(all_enemy_spawns(encounter), &sim::Spawn::entity));
    }
    make_distinct(foes);
    for (const sim::EntityId foe : foes) {
        append_loot(gear, pack.rules.entities[foe.index()].loot);
    }
    make_distinct(gear.weapons);
    make_distinct(gear.armor);
    make_distinct(gear.maneuvers);
    return gear;
}

std::vector<sim::Spawn> all_enemy_spawns(const sim::Encounter& encounter) {
    std::vector<sim::Spawn> spawns = encounter.enemies;
    for (const sim::Consequence& consequence : encounter.consequences) {
        append(spawns, consequence.reinforcements);
    }
    return spawns;
}

bool can_attack(const sim::Entity& entity) {
    return !entity.puppet || entity.puppet == sim::Action::attack ||
           entity.puppet == sim::Action::reposition;
}

} // namespace riposte::game
