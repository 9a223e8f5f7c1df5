#include "game/gauntlet/offers.h"

#include "game/gauntlet/lookup.h"
#include "game/gauntlet/map.h"
#include "support/lists.h"

namespace riposte::game::gauntlet {
namespace {

constexpr std::size_t smallest_deck = sim::maneuver_slots + 1;

// Why a ware or a rest would do nothing.
std::string uselessness(const Pack& pack, const Run& run, const Member& member, const Gift& gift) {
    if (gift.improve_boon && own_boons(pack, member).empty()) {
        return "No boon can be improved";
    }
    if (gift.upgrade_card && own_cards(pack, member, OfferKind::upgrade_card).empty()) {
        return "No card can be upgraded";
    }
    if (gift.remove_card && own_cards(pack, member, OfferKind::remove_card).empty()) {
        return "Your deck is too thin";
    }
    if (gift.companion &&
        static_cast<int>(member.companions.size()) >= design_of(pack).most_companions) {
        return "Your company is full";
    }
    const bool gives_more = gift.boon || gift.relic || gift.relics > 0 || !gift.statuses.empty() ||
                            gift.improve_boon || gift.upgrade_card || gift.remove_card ||
                            gift.cards > 0 || gift.companion || gift.coins > 0 || gift.opinion > 0;
    if (gift.health_percent > 0 && !gives_more && member.hp >= max_hp_of(pack, run, member)) {
        return "You are unhurt";
    }
    return {};
}

Pick shared_pick(const Pack& pack, const Run& run, const Member& member) {
    Pick pick{.kind = OfferKind::none};
    if (run.stage == Stage::world) {
        pick.kind = OfferKind::world;
        pick.items = mapped(worlds_on_offer(pack, run), [](const World* world) {
            return Item{ItemKind::world, world->id};
        });
    } else if (run.stage == Stage::route) {
        pick.kind = OfferKind::route;
        pick.items = mapped(open_nodes(run.acts.back()), [](int place) {
            return Item{ItemKind::node, "", place};
        });
    } else if (const Event* event = find_row(design_of(pack).events, run.event)) {
        pick.kind = OfferKind::event;
        pick.items = mapped(event->choices, [](const Deal& deal) {
            return Item{ItemKind::deal, deal.id};
        });
        if (std::ranges::none_of(pick.items, [&](const Item& item) {
                return refusal_of(pack, run, member, pick.kind, item).empty();
            })) {
            pick.items.emplace_back();
        }
    }
    return pick;
}

} // namespace

std::vector<Item> own_cards(const Pack& pack, const Member& member, OfferKind kind) {
    std::vector<Item> items;
    for (const std::string& card : member.deck) {
        const bool can = kind == OfferKind::upgrade_card ? !upgrade_of(pack, member, card).empty()
                                                         : member.deck.size() > smallest_deck;
        if (can && maneuver_id(pack, card) && !contains(items, card, &Item::id)) {
            items.push_back({ItemKind::card, card});
        }
    }
    return items;
}

std::vector<Item> own_boons(const Pack& pack, const Member& member) {
    std::vector<Item> items;
    for (const Held& held : member.boons) {
        const Boon* boon = find_boon(pack, held.id);
        if (boon != nullptr && held.stacks < most_stacks(pack, boon->status)) {
            items.push_back({ItemKind::boon, held.id, held.stacks + 1, held.rarity});
        }
    }
    return items;
}

Pick pick_before(const Pack& pack, const Run& run, std::size_t player) {
    if (player >= run.party.size() || run.party[player].away || is_over(run) ||
        run.stage == Stage::fight) {
        return {.kind = OfferKind::none};
    }
    const Member& member = run.party[player];
    if (member.picks.empty()) {
        return shared_pick(pack, run, member);
    }
    Pick pick = member.picks.front();
    if (pick.items.empty() ||
        (pick.kind != OfferKind::improve_boon && pick.kind != OfferKind::upgrade_card)) {
        pick.items.emplace_back();
    }
    return pick;
}

const Deal* find_deal(const Pack& pack, const Run& run, OfferKind kind, std::string_view id) {
    const Design& design = design_of(pack);
    if (kind == OfferKind::event) {
        const Event* event = find_row(design.events, run.event);
        return event != nullptr ? find_row(event->choices, id) : nullptr;
    }
    return find_row(kind == OfferKind::shop ? design.shop.wares : design.rests, id);
}

int price_of(const Pack& pack, const Run& run, const Member& member, OfferKind kind,
             const Item& item) {
    int price = 0;
    if (item.kind == ItemKind::deal) {
        const Deal* deal = find_deal(pack, run, kind, item.id);
        price = deal != nullptr ? deal->price : 0;
    }
    if (kind != OfferKind::shop) {
        return price;
    }
    if (item.kind == ItemKind::boon) {
        price = sim::percent_of(design_of(pack).shop.boon_price,
                                item.rarity == Rarity::common ? 100 : 150);
    } else if (const Relic* relic = find_relic(pack, item.id);
               relic != nullptr && item.kind == ItemKind::relic) {
        price = relic->price;
    }
    return sim::percent_of(price, terms_for(pack, run, &member).price_percent);
}

int coins_for_skipping(const Pack& pack, const Run& run, const Member& member, OfferKind kind) {
    return kind == OfferKind::boon ? sim::percent_of(design_of(pack).skip_coins,
                                                     terms_for(pack, run, &member).coins_percent)
                                   : 0;
}

std::string refusal_of(const Pack& pack, const Run& run, const Member& member, OfferKind kind,
                       const Item& item) {
    if (item.sold) {
        return "Sold";
    }
    if (item.kind == ItemKind::relic && contains(member.relics, item.id)) {
        return "You have it already";
    }
    std::string refusal;
    if (const Deal* deal = find_deal(pack, run, kind, item.id);
        deal != nullptr && item.kind == ItemKind::deal) {
        refusal = unmet(pack, run, member, deal->needs);
        if (refusal.empty() && kind != OfferKind::event) {
            refusal = uselessness(pack, run, member, deal->gives);
        }
    }
    const bool too_dear = price_of(pack, run, member, kind, item) > member.coins;
    return refusal.empty() && too_dear ? "Not enough coins" : refusal;
}

} // namespace riposte::game::gauntlet
