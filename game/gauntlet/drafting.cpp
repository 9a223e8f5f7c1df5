// How a bot chooses between fights. Worth is in the unit of worth.h.
#include "game/gauntlet/autoplay.h"
#include "game/gauntlet/dice.h"
#include "game/gauntlet/lookup.h"
#include "game/gauntlet/offers.h"
#include "game/gauntlet/worth.h"
#include "support/lists.h"

#include <limits>

namespace riposte::game::gauntlet {
namespace {

constexpr int pick_worth = 90;    // a boon or a relic that has not been seen yet
constexpr int coins_percent = 50; // the worth of a hundred coins
constexpr int theme_worth = 15;   // of each boon held from the same patron, which opens more

struct Drafter {
    const Pack& pack;
    const Run& run;
    const Member& member;
    bool drafts = true;
    std::vector<sim::Dose> build = loadout_of(pack, run, member).statuses;
    int health_percent = 100 * member.hp / max_hp_of(pack, run, member);

    [[nodiscard]] int of_status(const std::string& id, int stacks) const {
        return worth_of_status(pack.rules, build, {status_id(pack, id), stacks});
    }

    [[nodiscard]] int of_card(const std::string& id) const {
        return worth_of_card(pack.rules, build, maneuver_id(pack, id));
    }

    // A card is good or bad beside those that it would be drawn in place of.
    [[nodiscard]] int of_usual_card() const {
        int total = 0;
        for (const std::string& card : member.deck) {
            total += of_card(card);
        }
        return total / std::max(1, static_cast<int>(member.deck.size()));
    }

    // Health counts for more, the less of it is left.
    [[nodiscard]] int of_health(int percent) const {
        const int change = std::clamp(percent, -health_percent, 100 - health_percent);
        return change * (130 - health_percent - change / 2) / 12;
    }

    [[nodiscard]] int of_gift(const Gift& gift) const {
        int drafted = (gift.boon ? pick_worth : 0) + (gift.relics > 0 ? pick_worth : 0) +
                      (gift.improve_boon && !member.boons.empty() ? pick_worth * 2 / 3 : 0) +
                      (gift.companion ? pick_worth : 0) + of_status(id_of(pack, gift.relic), 1);
        if (!member.deck.empty() && (gift.cards > 0 || gift.upgrade_card || gift.remove_card)) {
            drafted += pick_worth / 2;
        }
        for (const sim::StatusId status : gift.statuses) {
            drafted += of_status(id_of(pack, status), 1);
        }
        return (drafts ? drafted : -std::abs(drafted)) +
               sim::percent_of(gift.coins, coins_percent) + of_health(gift.health_percent) +
               gift.opinion + (gift.fight ? of_node(*gift.fight) - pick_worth / 2 : 0);
    }

    [[nodiscard]] int of_node(NodeKind kind) const {
        switch (kind) {
        case NodeKind::elite:
            return 2 * pick_worth + of_health(-30) * 3 / 2;
        case NodeKind::event:
            return pick_worth / 2;
        case NodeKind::shop:
            return std::min(2 * pick_worth, sim::percent_of(member.coins, coins_percent));
        case NodeKind::rest:
            return std::max(pick_worth / 2, of_health(30));
        default:
            return pick_worth * 3 / 2 + of_health(-12);
        }
    }

    [[nodiscard]] int of_boon(const Item& item) const {
        const Boon* boon = find_boon(pack, item.id);
        const Held* old = displaced_by(pack, member, item.id);
        int worth = of_status(item.id, item.number);
        if (old != nullptr) {
            return worth - of_status(old->id, old->stacks);
        }
        for (const Held& held : member.boons) {
            const Boon* other = find_boon(pack, held.id);
            worth +=
                other != nullptr && contains(other->patrons, boon->patrons[0]) ? theme_worth : 0;
        }
        return worth + theme_worth;
    }

    [[nodiscard]] int of_item(OfferKind kind, const Item& item) const {
        switch (item.kind) {
        case ItemKind::node:
            return of_node(run.acts.back().nodes[static_cast<std::size_t>(item.number)].kind);
        case ItemKind::deal: {
            const Deal& deal = *find_deal(pack, run, kind, item.id);
            return sim::percent_of(of_gift(deal.gives), deal.chance) +
                   sim::percent_of(of_gift(deal.failure), 100 - deal.chance);
        }
        case ItemKind::boon:
            return of_boon(item);
        case ItemKind::relic:
            return of_status(item.id, 1) + of_terms(*find_relic(pack, item.id));
        case ItemKind::card:
            if (kind == OfferKind::upgrade_card) {
                return of_card(upgrade_of(pack, member, item.id)) - of_card(item.id);
            }
            return (of_card(item.id) - of_usual_card()) * (kind == OfferKind::card ? 1 : -1);
        case ItemKind::skip:
            return sim::percent_of(coins_for_skipping(pack, run, member, kind), coins_percent);
        case ItemKind::world:
            break;
        }
        return 0;
    }

    [[nodiscard]] int of_terms(const Terms& terms) const {
        int worth = (terms.coins_percent - terms.price_percent) + (terms.healing_percent - 100) +
                    5 * (100 - terms.budget_percent);
        for (const sim::StatusId status : terms.hero_statuses) {
            worth += of_status(id_of(pack, status), 1);
        }
        for (const sim::StatusId status : terms.foe_statuses) {
            worth -= of_status(id_of(pack, status), 1);
        }
        return worth;
    }
};

bool is_drafted(const Item& item) {
    return item.kind == ItemKind::boon || item.kind == ItemKind::relic ||
           item.kind == ItemKind::card;
}

} // namespace

// No estimate is exact, so even the best drafter varies each by up to a quarter.
std::size_t draft_choice(const Pack& pack, const Run& run, std::size_t player, Drafting drafting) {
    constexpr int never = std::numeric_limits<int>::min() / 2;
    const Pick pick = pick_before(pack, run, player);
    const Member& member = run.party[player];
    const Drafter drafter{pack, run, member, drafting != Drafting::none};
    Dice dice(run.start.seed, "bot", static_cast<std::size_t>(run.steps));
    std::size_t best = 0;
    std::pair best_rank{never - 1, 0};
    for (std::size_t option = 0; option < pick.items.size(); ++option) {
        const Item& item = pick.items[option];
        if (!refusal_of(pack, run, member, pick.kind, item).empty()) {
            continue;
        }
        int worth = sim::percent_of(drafter.of_item(pick.kind, item), dice.between(75, 125));
        if (is_drafted(item) && drafting != Drafting::best) {
            worth = drafting == Drafting::none ? never : pick_worth;
        }
        worth -= worth == never
                     ? 0
                     : sim::percent_of(price_of(pack, run, member, pick.kind, item), coins_percent);
        if (const std::pair rank{worth, dice.between(0, 1000)}; rank > best_rank) {
            best_rank = rank;
            best = option;
        }
    }
    return best;
}

} // namespace riposte::game::gauntlet
