// Which boons, relics, cards and wares a pick holds.
#include "game/gauntlet/dice.h"
#include "game/gauntlet/gifts.h"
#include "game/gauntlet/lookup.h"
#include "game/gauntlet/offers.h"
#include "support/lists.h"

namespace riposte::game::gauntlet {
namespace {

// One pick of one player, as it is being dealt.
struct Dealer {
    const Pack& pack;
    const Run& run;
    const Member& member;
    Dice dice;

    [[nodiscard]] bool is_open(sim::StatusId status, const Needs& needs) const {
        return !contains(run.start.locked, id_of(pack, status)) &&
               unmet(pack, run, member, needs).empty();
    }

    [[nodiscard]] bool follows(const std::string& patron) const {
        return std::ranges::any_of(member.boons, [&](const Held& held) {
            const Boon* boon = find_boon(pack, held.id);
            return boon != nullptr && contains(boon->patrons, patron);
        });
    }

    // As it would be held: one stack more if it is held already, or those of the one it replaces.
    [[nodiscard]] Item boon_item(const Boon& boon, bool rare) const {
        Item item{.kind = ItemKind::boon, .id = id_of(pack, boon.status), .number = 1};
        if (const Held* held = find_row(member.boons, item.id)) {
            item.number = held->stacks + 1;
        } else if (const Held* replaced = held_on(pack, member, boon.answer)) {
            item.number = replaced->stacks;
        }
        const int most = most_stacks(pack, boon.status);
        if (boon.patrons.size() > 1) {
            item.rarity = Rarity::duo;
        } else if (boon.rare || (rare && item.number < most)) {
            item.rarity = Rarity::rare;
            item.number += boon.rare ? 0 : 1;
        }
        item.number = std::min(item.number, most);
        return item;
    }

    [[nodiscard]] bool can_offer(const Boon& boon, const std::string& patron) const {
        const Held* held = find_row(member.boons, id_of(pack, boon.status));
        const bool opens = boon.patrons.size() == 1 && boon.answer != sim::Action::none;
        return (patron.empty() || contains(boon.patrons, patron)) &&
               (held == nullptr || held->stacks < most_stacks(pack, boon.status)) &&
               (opens ||
                std::ranges::all_of(boon.patrons, [&](const auto& id) { return follows(id); })) &&
               is_open(boon.status, boon.needs);
    }

    // Shuffled, with one for an empty answer first.
    std::vector<const Boon*> boons_of(const std::string& patron) {
        std::vector<const Boon*> boons;
        for (const Boon& boon : design_of(pack).boons) {
            if (can_offer(boon, patron)) {
                boons.push_back(&boon);
            }
        }
        dice.shuffle(boons, [&](const Boon* boon) { return id_of(pack, boon->status); });
        const auto fills = std::ranges::find_if(boons, [&](const Boon* boon) {
            return boon->answer != sim::Action::none && boon->patrons.size() == 1 &&
                   held_on(pack, member, boon->answer) == nullptr;
        });
        if (fills != boons.end()) {
            std::rotate(boons.begin(), fills, fills + 1);
        }
        return boons;
    }

    // Makes one of the items better than common, if any of the boons can be.
    void promote(const std::vector<const Boon*>& boons, std::vector<Item>& items, int size) const {
        for (const Boon* boon : boons) {
            const Item better = boon_item(*boon, true);
            if (better.rarity == Rarity::common) {
                continue;
            }
            if (const auto same = std::ranges::find(items, better.id, &Item::id);
                same != items.end()) {
                *same = better;
            } else {
                items.resize(std::min(items.size(), static_cast<std::size_t>(size - 1)));
                items.push_back(better);
            }
            return;
        }
    }

    std::vector<Item> boons(const std::string& patron, int size, bool promised) {
        const Design& design = design_of(pack);
        const std::vector<const Boon*> boons = boons_of(patron);
        const auto duo =
            std::ranges::find_if(boons, [](const Boon* boon) { return boon->patrons.size() > 1; });
        const bool with_duo = dice.chance(design.duo_chance) && duo != boons.end() && size > 0;
        std::vector<Item> items;
        for (const Boon* boon : boons) {
            const bool rare = dice.chance(design.rare_chance);
            if (static_cast<int>(items.size()) < size - (with_duo ? 1 : 0) &&
                boon->patrons.size() == 1 && (rare || !boon->rare)) {
                items.push_back(boon_item(*boon, rare));
            }
        }
        if (with_duo) {
            items.push_back(boon_item(**duo, false));
        }
        if (promised && is_plain(items)) {
            promote(boons, items, size);
        }
        return items;
    }

    static bool is_plain(const std::vector<Item>& items) {
        return std::ranges::all_of(items,
                                   [](const Item& item) { return item.rarity == Rarity::common; });
    }

    std::vector<Item> some_of(ItemKind kind, Ids ids, int size) {
        dice.shuffle(ids);
        ids.resize(std::min(ids.size(), static_cast<std::size_t>(size)));
        return mapped(ids, [&](const std::string& id) { return Item{kind, id}; });
    }

    std::vector<Item> relics(int size) {
        Ids ids;
        for (const Relic& relic : design_of(pack).relics) {
            if (!contains(member.relics, id_of(pack, relic.status)) &&
                is_open(relic.status, relic.needs)) {
                ids.push_back(id_of(pack, relic.status));
            }
        }
        return some_of(ItemKind::relic, std::move(ids), size);
    }

    std::vector<Item> new_cards(int size) {
        if (member.deck.empty() || member.deck.size() >= sim::max_deck_cards) {
            return {};
        }
        return some_of(ItemKind::card,
                       ids_of(pack, mapped(hero_of(pack, member).cards, &Card::maneuver)), size);
    }

    // Those about cards are not shown to a hero with none, nor those meant for another hero or
    // place.
    [[nodiscard]] std::vector<Item> deals(const std::vector<Deal>& all) const {
        std::vector<Item> items;
        for (const Deal& deal : all) {
            const Gift& gift = deal.gives;
            const Needs fixed{.worlds = deal.needs.worlds,
                              .heroes = deal.needs.heroes,
                              .from_act = deal.needs.from_act};
            if ((!member.deck.empty() ||
                 !(gift.cards > 0 || gift.upgrade_card || gift.remove_card)) &&
                unmet(pack, run, member, fixed).empty()) {
                items.push_back({ItemKind::deal, deal.id});
            }
        }
        return items;
    }

    std::vector<Item> items_for(const Pick& pick) {
        const Design& design = design_of(pack);
        switch (pick.kind) {
        case OfferKind::boon:
            return boons(pick.patron, pick.size,
                         pick.rarity != Rarity::common || member.plain_offers >= design.pity);
        case OfferKind::relic:
            return relics(pick.size);
        case OfferKind::card:
            return new_cards(pick.size);
        case OfferKind::improve_boon:
            return own_boons(pack, member);
        case OfferKind::upgrade_card:
        case OfferKind::remove_card:
            return own_cards(pack, member, pick.kind);
        case OfferKind::rest:
            return deals(design.rests);
        case OfferKind::shop: {
            std::vector<Item> items = boons("", design.shop.boons, false);
            append(items, relics(design.shop.relics));
            append(items, deals(design.shop.wares));
            return items;
        }
        default:
            return {};
        }
    }
};

} // namespace

void deal_next_pick(const Pack& pack, Run& run, std::size_t player) {
    const Design& design = design_of(pack);
    Member& member = run.party[player];
    while (!member.picks.empty() && !member.picks.front().dealt) {
        Pick& pick = member.picks.front();
        Dealer dealer{pack,
                      run,
                      member,
                      {run.start.seed, "offer", player, static_cast<std::size_t>(member.offers++)}};
        if (pick.kind == OfferKind::boon && find_row(design.patrons, pick.patron) == nullptr &&
            !design.patrons.empty()) {
            pick.patron = dealer.dice.one_of(design.patrons).id;
        }
        pick.items = dealer.items_for(pick);
        pick.dealt = true;
        if (pick.kind == OfferKind::boon) {
            member.plain_offers = Dealer::is_plain(pick.items) ? member.plain_offers + 1 : 0;
        }
        for (const Item& item : pick.items) {
            if (item.kind != ItemKind::deal &&
                (pick.kind == OfferKind::boon || pick.kind == OfferKind::relic ||
                 pick.kind == OfferKind::shop)) {
                ++member.offered[item.id];
            }
        }
        if (pick.items.empty()) {
            add_coins(member, coins_for_skipping(pack, run, member, pick.kind));
            member.picks.erase(member.picks.begin());
        }
    }
}

} // namespace riposte::game::gauntlet
