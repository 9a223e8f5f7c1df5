#include "game/gauntlet/gifts.h"

#include "game/content/calls.h"
#include "game/gauntlet/lookup.h"
#include "game/gauntlet/plan.h"
#include "support/lists.h"

#include <fmt/format.h>

namespace riposte::game::gauntlet {
namespace {

// Terms change a gain, and never a loss.
int gain_under(int amount, int percent) {
    return amount > 0 ? sim::percent_of(amount, percent) : amount;
}

std::vector<Pick> picks_in(const Run& run, const Gift& gift) {
    std::vector<Pick> picks;
    if (gift.boon) {
        const Node* node = node_of(run);
        picks.push_back(
            {.patron = gift.patron.empty() && node != nullptr ? node->patron : gift.patron,
             .rarity = *gift.boon});
    }
    for (const auto& [kind, size] : {std::pair{OfferKind::relic, gift.relics},
                                     {OfferKind::card, gift.cards},
                                     {OfferKind::improve_boon, gift.improve_boon ? 1 : 0},
                                     {OfferKind::upgrade_card, gift.upgrade_card ? 1 : 0},
                                     {OfferKind::remove_card, gift.remove_card ? 1 : 0}}) {
        if (size > 0) {
            picks.push_back({.kind = kind, .size = size});
        }
    }
    return picks;
}

void give_own_part(const Pack& pack, Run& run, Member& member, const Gift& gift) {
    const Terms terms = terms_for(pack, run, &member);
    const int max_hp = max_hp_of(pack, run, member);
    add_coins(member, gain_under(gift.coins, terms.coins_percent));
    member.hp = std::clamp(
        member.hp + sim::percent_of(max_hp, gain_under(gift.health_percent, terms.healing_percent)),
        1, max_hp);
    if (gift.relic) {
        take_relic(member, id_of(pack, gift.relic));
    }
    append(member.statuses, ids_of(pack, gift.statuses));
    if (gift.companion) {
        member.companions.push_back(id_of(pack, gift.companion));
        if (static_cast<int>(member.companions.size()) > design_of(pack).most_companions) {
            member.companions.erase(member.companions.begin());
        }
    }
    const std::vector<Pick> picks = picks_in(run, gift);
    member.picks.insert(member.picks.begin(), picks.begin(), picks.end());
}

void give_shared_part(const Pack& pack, Run& run, const Gift& gift) {
    shift_opinion(pack, run, faction_or_local(pack, run, gift.faction), gift.opinion);
    if (gift.fight && node_of(run) != nullptr && run.stage == Stage::node && !run.fight) {
        run.fight = plan_fight(pack, run, *gift.fight,
                               static_cast<std::size_t>(run.acts.back().path.back()));
    }
}

std::string opinion_sentence(const Pack& pack, sim::FactionId faction, int change) {
    return fmt::format("{} will think {} of you.",
                       faction ? pack.story.factions[faction.index()].name : "The people here",
                       change > 0 ? "better" : "worse");
}

void add_pick_sentences(const Pack& pack, const Gift& gift, Ids& sentences) {
    if (gift.boon) {
        const Patron* patron = find_row(design_of(pack).patrons, gift.patron);
        sentences.push_back(fmt::format("{} offers a {}boon.",
                                        patron != nullptr ? patron->name : "A patron",
                                        gift.boon == Rarity::common ? "" : "rare "));
    }
    for (const auto& [given, sentence] : {std::pair{gift.relics > 0, "Choose a relic."},
                                          {gift.cards > 0, "Choose a card."},
                                          {gift.improve_boon, "Improve a boon."},
                                          {gift.upgrade_card, "Upgrade a card."},
                                          {gift.remove_card, "Remove a card."},
                                          {gift.fight == NodeKind::fight, "A fight follows."},
                                          {gift.fight == NodeKind::elite, "An elite attacks."}}) {
        if (given) {
            sentences.emplace_back(sentence);
        }
    }
}

} // namespace

const Gift& pay_for(const Design& design, NodeKind kind) {
    if (kind == NodeKind::boss) {
        return design.boss_pays;
    }
    return kind == NodeKind::elite ? design.elite_pays : design.fight_pays;
}

void add_coins(Member& member, int coins) {
    member.coins = std::clamp(member.coins + coins, 0, most_coins);
}

void take_boon(const Pack& pack, Member& member, const Item& item) {
    if (find_boon(pack, item.id) == nullptr) {
        return;
    }
    Held held{item.id, item.number, item.rarity};
    const Held* old = displaced_by(pack, member, item.id);
    if (old == nullptr || old->id != item.id) {
        add_count(member, Count::boons);
        add_count(member, Count::duos, item.rarity == Rarity::duo ? 1 : 0);
    }
    if (old == nullptr) {
        member.boons.push_back(std::move(held));
    } else {
        member.boons[static_cast<std::size_t>(old - member.boons.data())] = std::move(held);
    }
}

void take_relic(Member& member, const std::string& id) {
    if (!contains(member.relics, id)) {
        member.relics.push_back(id);
        add_count(member, Count::relics);
    }
}

void shift_opinion(const Pack& pack, Run& run, const std::string& faction, int change) {
    if (change != 0 && !faction.empty()) {
        run.opinions[faction] = std::clamp(run.opinions[faction] + change, -100, 100);
        run.news.push_back(opinion_sentence(
            pack, sim::find_id<sim::FactionId>(pack.rules.factions, faction), change));
    }
}

void give(const Pack& pack, Run& run, Member& member, const Gift& gift) {
    give_own_part(pack, run, member, gift);
    give_shared_part(pack, run, gift);
}

void give_to_all(const Pack& pack, Run& run, const Gift& gift) {
    for (Member& member : run.party) {
        give_own_part(pack, run, member, gift);
    }
    append(run.earned, picks_in(run, gift));
    run.coins_earned = std::clamp(run.coins_earned + gift.coins, 0, most_coins);
    give_shared_part(pack, run, gift);
}

std::string gift_text(const Pack& pack, const Gift& gift, const Terms& terms) {
    Ids sentences;
    if (const int coins = gain_under(gift.coins, terms.coins_percent); coins != 0) {
        sentences.push_back(
            fmt::format("{} {} coins.", coins > 0 ? "Gain" : "Lose", std::abs(coins)));
    }
    if (const int health = gain_under(gift.health_percent, terms.healing_percent); health != 0) {
        sentences.push_back(fmt::format("{} {}% of your health.", health > 0 ? "Regain" : "Lose",
                                        std::abs(health)));
    }
    std::vector<sim::StatusId> statuses = gift.statuses;
    if (gift.relic) {
        statuses.push_back(gift.relic);
    }
    for (const sim::StatusId status : statuses) {
        sentences.push_back(fmt::format("Gain {}.", pack.stage.statuses[status.index()].name));
    }
    if (gift.companion) {
        sentences.push_back(
            fmt::format("You are joined by {}.", spoken_name(pack, gift.companion)));
    }
    add_pick_sentences(pack, gift, sentences);
    if (gift.opinion != 0) {
        sentences.push_back(opinion_sentence(pack, gift.faction, gift.opinion));
    }
    return joined(sentences, " ");
}

} // namespace riposte::game::gauntlet
