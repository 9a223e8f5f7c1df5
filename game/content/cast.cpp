#include "game/content/cast.h"

#include "support/lists.h"

#include <set>

namespace riposte::game {
namespace {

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

struct CastBuilder {
    const sim::Rules& rules;
    Cast cast;
    std::set<std::pair<int, sim::Side>> known;

    void add(CastMember member) {
        if (!known.emplace(member.entity.value, member.side).second) {
            return;
        }
        const sim::Entity& entity = rules.entities[member.entity.index()];
        if (!entity.puppet || cast.members.empty()) {
            append(member.maneuvers, entity.maneuvers);
            for (const sim::Phase& phase : entity.phases) {
                append(member.maneuvers, phase.maneuvers);
            }
        }
        make_distinct(member.maneuvers);
        cast.members.push_back(std::move(member));
    }

    // Those who are summoned may summon others in turn.
    void add_with_summons(CastMember first) {
        std::size_t next = cast.members.size();
        for (add(std::move(first)); next < cast.members.size(); ++next) {
            const CastMember caller = cast.members[next];
            for (const std::vector<sim::Effect>* effects : effect_lists(rules, caller)) {
                for (const sim::Effect& effect : *effects) {
                    if (effect.kind == sim::EffectKind::summon) {
                        add({effect.entity, caller.side, caller.consequence, caller.entity});
                    }
                }
            }
        }
    }

    void add_spawns(const std::vector<sim::Spawn>& spawns, sim::Side side,
                    std::optional<std::size_t> consequence = {}) {
        for (const sim::Spawn& spawn : spawns) {
            add_with_summons({spawn.entity, side, consequence});
        }
    }
};

} // namespace

Cast cast_of(const Pack& pack, sim::EncounterId id) {
    const sim::Encounter& encounter = pack.rules.encounters[id.index()];
    CastBuilder builder{pack.rules};
    Cast& cast = builder.cast;
    if (const std::optional<std::size_t> chapter = equipped_chapter(pack.story, id)) {
        cast.gear = campaign_gear(pack, pack.story.chapters.size());
        if (pack.story.chapters[*chapter].companions > 0) {
            cast.recruits = recruits_for(pack.story, encounter);
        }
    }
    builder.add_with_summons({.entity = encounter.party.front().entity,
                              .side = sim::Side::party,
                              .maneuvers = cast.gear.maneuvers});
    builder.add_spawns(encounter.party, sim::Side::party);
    for (const sim::EntityId recruit : cast.recruits) {
        builder.add_with_summons({recruit, sim::Side::party});
    }
    builder.add_spawns(encounter.enemies, sim::Side::enemies);
    for (std::size_t index = 0; index < encounter.consequences.size(); ++index) {
        builder.add_spawns(encounter.consequences[index].reinforcements, sim::Side::enemies, index);
    }
    return std::move(builder.cast);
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

std::vector<const std::vector<sim::Effect>*> effect_lists(const sim::Rules& rules,
                                                          const CastMember& member) {
    auto lists = mapped(member.maneuvers,
                        [&](sim::ManeuverId id) { return &rules.maneuvers[id.index()].effects; });
    for (const sim::Phase& phase : rules.entities[member.entity.index()].phases) {
        lists.push_back(&phase.effects);
    }
    return lists;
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

int most_held(const sim::Rules& rules, sim::ResourceId id) {
    using std::ranges::any_of;
    const sim::Resource& resource = rules.resources[id.index()];
    const auto gives = [id](const auto& maneuver_or_phase) {
        return any_of(maneuver_or_phase.effects, [id](const sim::Effect& effect) {
            return effect.kind == sim::EffectKind::resource && effect.resource == id &&
                   effect.amount > 0;
        });
    };
    const auto feeds = [id](const sim::Hazard& hazard) {
        return hazard.resource == id && hazard.resource_change > 0;
    };
    const bool rises =
        any_of(resource.changes, [](sim::ResourceChange change) { return change.amount > 0; }) ||
        any_of(rules.hazards, feeds) || any_of(rules.maneuvers, gives) ||
        any_of(rules.entities, [&](const sim::Entity& each) { return any_of(each.phases, gives); });
    return rises ? resource.max : resource.start;
}

} // namespace riposte::game
