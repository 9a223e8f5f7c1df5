#include "game/gauntlet/profile.h"

#include "game/gauntlet/lookup.h"
#include "support/lists.h"

#include <fmt/format.h>

namespace riposte::game::gauntlet {
namespace {

// Of a feat that adds up over runs.
int progress_of(const Profile& profile, const Feat& feat) {
    int total = 0;
    for (const auto& [hero, record] : profile.heroes) {
        if (feat.hero.empty() || feat.hero == hero) {
            total = std::min(most_count, total + count_in(record.counts, sim::name_of(feat.count)));
        }
    }
    return total;
}

bool adds_up(const Feat& feat) {
    return !feat.in_one_run && feat.heat == 0;
}

bool is_earned(const Profile& profile, const Feat& feat, const Run& run, const Member& member) {
    if (adds_up(feat)) {
        return progress_of(profile, feat) >= feat.at_least;
    }
    return (feat.hero.empty() || feat.hero == member.hero) &&
           static_cast<int>(run.start.heat.size()) >= feat.heat &&
           count_in(member.counts, sim::name_of(feat.count)) >= feat.at_least;
}

std::string demand_of(const Pack& pack, const Feat& feat) {
    if (!feat.description.empty()) {
        return feat.description;
    }
    const Hero* hero = find_row(design_of(pack).heroes, feat.hero);
    return fmt::format(
        "Reach {} for {}{}{}{}.", feat.at_least, replace_all(sim::name_of(feat.count), "_", " "),
        adds_up(feat) ? "" : " in one run", hero != nullptr ? " as " + hero->name : "",
        feat.heat > 0 ? fmt::format(" at heat {}", feat.heat) : "");
}

// Any one of the feats that name a thing unlocks it.
Ids unlocks_of(const Pack& pack, const Feat& feat) {
    Ids ids = ids_of(pack, feat.boons);
    append(ids, ids_of(pack, feat.relics));
    return ids;
}

void add_foe_page(const Pack& pack, const Profile& profile, sim::EntityId foe, Book& book) {
    const sim::ActorLook& look = pack.stage.actors[foe.index()];
    if (!contains(book.foes, foe, &Page::entity)) {
        book.foes.push_back({{{look.id, look.name, look.description}},
                             foe,
                             calls_of(pack, {foe}),
                             profile.foes.contains(look.id)});
    }
}

} // namespace

void note_met(Profile& profile, const Run& run, std::size_t player) {
    const Member& member = run.party.at(player);
    for (const Fought& fight : run.fights) {
        profile.foes.insert(fight.foes.begin(), fight.foes.end());
    }
    if (run.fight) {
        profile.statuses.insert(run.fight->affixes.begin(), run.fight->affixes.end());
    }
    profile.statuses.insert(member.relics.begin(), member.relics.end());
    for (const auto& [id, times] : member.offered) {
        profile.statuses.insert(id);
    }
}

Ids note_end(const Pack& pack, Profile& profile, const Run& run, std::size_t player) {
    const Member& member = run.party.at(player);
    const int fights = count_in(member.counts, sim::name_of(Count::fights));
    HeroRecord& record = profile.heroes[member.hero];
    ++record.runs;
    record.most_fights = std::max(record.most_fights, fights);
    if (run.stage == Stage::won) {
        const int ticks = fight_ticks_of(run);
        ++record.wins;
        record.best_heat = std::max(record.best_heat, static_cast<int>(run.start.heat.size()));
        record.fastest_ticks =
            record.fastest_ticks == 0 ? ticks : std::min(record.fastest_ticks, ticks);
    }
    for (const auto& [name, count] : member.counts) {
        record.counts[name] = std::min(most_count, record.counts[name] + count);
    }
    if (!run.start.daily.empty()) {
        profile.dailies[run.start.daily] = std::max(profile.dailies[run.start.daily], fights);
    }
    Ids earned;
    for (const Feat& feat : design_of(pack).feats) {
        if (is_earned(profile, feat, run, member) && profile.feats.insert(feat.id).second) {
            earned.push_back(feat.id);
        }
    }
    return earned;
}

Ids locked_for(const Pack& pack, const Profile& profile) {
    Ids locked;
    Ids open;
    for (const Feat& feat : design_of(pack).feats) {
        append(profile.feats.contains(feat.id) ? open : locked, unlocks_of(pack, feat));
    }
    std::erase_if(locked, [&](const std::string& id) { return contains(open, id); });
    return locked;
}

bool is_heat_open(const Profile& profile) {
    return std::ranges::any_of(profile.heroes,
                               [](const auto& hero) { return hero.second.wins > 0; });
}

std::vector<HeroShown> heroes_of(const Pack& pack, const Profile& profile) {
    return mapped(design_of(pack).heroes, [&](const Hero& hero) {
        HeroShown shown{
            {hero.id, hero.name, hero.description, "", pack.stage.actors[hero.entity.index()].tint},
            hero.entity,
            hero.plays_as};
        for (const Feat& feat : design_of(pack).feats) {
            if (contains(feat.heroes, hero.id) && profile.feats.contains(feat.id)) {
                shown.locked_by.clear();
                break;
            }
            if (contains(feat.heroes, hero.id) && shown.locked_by.empty()) {
                shown.locked_by = demand_of(pack, feat);
            }
        }
        if (const auto record = profile.heroes.find(hero.id); record != profile.heroes.end()) {
            shown.record = record->second;
        }
        return shown;
    });
}

std::vector<FeatShown> feats_of(const Pack& pack, const Profile& profile) {
    return mapped(design_of(pack).feats, [&](const Feat& feat) {
        FeatShown shown{{feat.id, feat.name, demand_of(pack, feat)},
                        profile.feats.contains(feat.id)};
        shown.needed = adds_up(feat) ? feat.at_least : 1;
        if (shown.done || adds_up(feat)) {
            shown.progress =
                shown.done ? shown.needed : std::min(shown.needed, progress_of(profile, feat));
        }
        for (const std::string& hero : feat.heroes) {
            shown.unlocks.push_back(find_row(design_of(pack).heroes, hero)->name);
        }
        for (const std::string& id : unlocks_of(pack, feat)) {
            shown.unlocks.push_back(status_thing(pack, {id}).name);
        }
        return shown;
    });
}

Book book_of(const Pack& pack, const Profile& profile) {
    const Design& design = design_of(pack);
    Book book;
    for (const World& world : design.worlds) {
        for (const Foe& foe : world.foes) {
            add_foe_page(pack, profile, foe.entity, book);
        }
        for (const sim::EncounterId boss : world.bosses) {
            for (const sim::Spawn& spawn : pack.rules.encounters[boss.index()].enemies) {
                add_foe_page(pack, profile, spawn.entity, book);
            }
        }
    }
    const auto page = [&](sim::StatusId status, Rarity rarity) {
        return Page{.thing = status_thing(pack, {id_of(pack, status), 1, rarity}),
                    .met = profile.statuses.contains(id_of(pack, status))};
    };
    for (const Boon& boon : design.boons) {
        const Rarity single = boon.rare ? Rarity::rare : Rarity::common;
        book.boons.push_back(page(boon.status, boon.patrons.size() > 1 ? Rarity::duo : single));
    }
    for (const Relic& relic : design.relics) {
        book.relics.push_back(page(relic.status, Rarity::common));
    }
    return book;
}

} // namespace riposte::game::gauntlet
