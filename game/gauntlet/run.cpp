#include "game/gauntlet/run.h"

#include "game/gauntlet/dice.h"
#include "game/gauntlet/gifts.h"
#include "game/gauntlet/lookup.h"
#include "game/gauntlet/map.h"
#include "game/gauntlet/offers.h"
#include "game/gauntlet/progress.h"
#include "support/error.h"
#include "support/lists.h"
#include "support/spelling.h"

#include <chrono>
#include <fmt/format.h>

namespace riposte::game::gauntlet {
namespace {

template <class Row>
const Row& row_asked_for(const std::vector<Row>& rows, std::string_view noun, std::string_view id) {
    const Ids known = mapped(rows, &Row::id);
    if (const std::optional<std::size_t> row = position_of_id(known, id)) {
        return rows[*row];
    }
    throw BadInput("this gauntlet has no {} {}; {}", noun, in_quotes(id), suggestion(id, known));
}

void add_member(const Pack& pack, Run& run, Entrant entrant) {
    if (run.party.size() >= sim::max_players) {
        throw BadInput("a run takes at most {} players", sim::max_players);
    }
    const Hero& hero = row_asked_for(design_of(pack).heroes, "hero", entrant.hero);
    entrant.hero = hero.id;
    if (entrant.name.empty()) {
        entrant.name = hero.name;
    }
    Member& member = run.party.emplace_back(Member{std::move(entrant)});
    member.deck = ids_of(pack, pack.rules.entities[hero.entity.index()].deck);
    member.companions = ids_of(pack, hero.companions);
    member.hp = max_hp_of(pack, run, member);
}

void enter_node(Run& run, int place) {
    Map& map = run.acts.back();
    const Node node = map.nodes[static_cast<std::size_t>(place)];
    for (Node& other : map.nodes) {
        other.plan.reset();
    }
    map.path.push_back(place);
    run.stage = Stage::node;
    run.fight = node.plan;
    if (node.kind == NodeKind::event) {
        run.event = node.event;
        run.events.push_back(node.event);
    }
    for (Member& member : run.party) {
        if (!member.away && (node.kind == NodeKind::shop || node.kind == NodeKind::rest)) {
            member.picks.push_back(
                {.kind = node.kind == NodeKind::shop ? OfferKind::shop : OfferKind::rest});
        }
    }
}

// What it gives, once the dice have said whether it works.
const Gift& outcome_of(Run& run, const Deal& deal) {
    const bool works =
        Dice(run.start.seed, deal.id, run.fights.size(), run.events.size()).chance(deal.chance);
    if (const std::string& text = works ? deal.text : deal.failure_text; !text.empty()) {
        run.news.push_back(text);
    }
    return works ? deal.gives : deal.failure;
}

void take_card(const Pack& pack, Member& member, OfferKind kind, const std::string& id) {
    const auto card = std::ranges::find(member.deck, id);
    const std::string upgrade = upgrade_of(pack, member, id);
    if (kind == OfferKind::card) {
        member.deck.push_back(id);
    } else if (card != member.deck.end() && kind == OfferKind::remove_card) {
        member.deck.erase(card);
    } else if (card != member.deck.end() && !upgrade.empty()) {
        *card = upgrade;
    }
}

void take_item(const Pack& pack, Run& run, Member& member, OfferKind kind, const Item& item) {
    const Deal* deal = find_deal(pack, run, kind, item.id);
    if (kind == OfferKind::event) {
        run.event.clear();
        for (Member& everyone : run.party) {
            add_count(everyone, Count::events);
        }
    }
    switch (item.kind) {
    case ItemKind::world:
        begin_act(pack, run, *find_row(design_of(pack).worlds, item.id));
        run.stage = Stage::node;
        break;
    case ItemKind::node:
        enter_node(run, item.number);
        break;
    case ItemKind::deal:
        if (kind == OfferKind::event) {
            give_to_all(pack, run, outcome_of(run, *deal));
        } else {
            give(pack, run, member, outcome_of(run, *deal));
        }
        break;
    case ItemKind::boon:
        member.picked[item.id] += kind == OfferKind::improve_boon ? 0 : 1;
        take_boon(pack, member, item);
        break;
    case ItemKind::relic:
        ++member.picked[item.id];
        take_relic(member, item.id);
        break;
    case ItemKind::card:
        take_card(pack, member, kind, item.id);
        break;
    case ItemKind::skip:
        add_coins(member, coins_for_skipping(pack, run, member, kind));
        break;
    }
}

// The fights ahead were made for another number of players.
void party_changed(const Pack& pack, Run& run) {
    ++run.steps;
    if (run.stage == Stage::route) {
        settle_open_nodes(pack, run);
    }
    move_on(pack, run);
}

} // namespace

Run start_run(const Pack& pack, Start start) {
    const Design& design = design_of(pack);
    if (start.party.empty()) {
        throw BadInput("a run needs at least one player");
    }
    Ids heat;
    for (const std::string& asked : start.heat) {
        if (const std::string& id = row_asked_for(design.heat, "heat", asked).id;
            !contains(heat, id)) {
            heat.push_back(id);
        }
    }
    start.heat = std::move(heat);
    Run run{.start = std::move(start), .stage = Stage::node};
    for (const Entrant& entrant : run.start.party) {
        add_member(pack, run, entrant);
    }
    give_to_all(pack, run, design.start);
    move_on(pack, run);
    return run;
}

bool choose(const Pack& pack, Run& run, std::size_t player, std::size_t option) {
    const Pick pick = pick_before(pack, run, player);
    if (option >= pick.items.size()) {
        return false;
    }
    Member& member = run.party[player];
    const Item& item = pick.items[option];
    if (!refusal_of(pack, run, member, pick.kind, item).empty()) {
        return false;
    }
    const std::vector<int> most_before =
        mapped(run.party, [&](const Member& one) { return max_hp_of(pack, run, one); });
    const int price = price_of(pack, run, member, pick.kind, item);
    member.coins -= price;
    add_count(member, Count::coins_spent, price);
    if (pick.kind == OfferKind::shop && item.kind != ItemKind::skip) {
        member.picks.front().items[option].sold = true;
    } else if (!is_shared(pick.kind)) {
        member.picks.erase(member.picks.begin());
    }
    run.news.clear();
    ++run.steps;
    take_item(pack, run, member, pick.kind, item);
    // Health that is added to the most is gained too.
    for (std::size_t seat = 0; seat < run.party.size(); ++seat) {
        Member& one = run.party[seat];
        const int most = max_hp_of(pack, run, one);
        one.hp = std::min(most, one.hp + std::max(0, most - most_before[seat]));
    }
    move_on(pack, run);
    return true;
}

std::size_t join(const Pack& pack, Run& run, Entrant entrant) {
    if (is_over(run)) {
        throw BadInput("this run is over");
    }
    add_member(pack, run, std::move(entrant));
    run.party.back().picks = run.earned;
    run.party.back().coins = run.coins_earned;
    party_changed(pack, run);
    return run.party.size() - 1;
}

void set_away(const Pack& pack, Run& run, std::size_t player, bool away) {
    if (player > 0 && player < run.party.size() && run.party[player].away != away &&
        !is_over(run)) {
        run.party[player].away = away;
        party_changed(pack, run);
    }
}

void give_up(Run& run) {
    if (!is_over(run)) {
        run.stage = Stage::lost;
        run.fight.reset();
        ++run.steps;
    }
}

// Short enough to read out to a friend.
std::uint64_t daily_seed(std::string_view date) {
    return Dice(0, date).bits() % 1'000'000'000U;
}

std::string today() {
    using namespace std::chrono;
    const year_month_day date(floor<days>(system_clock::now()));
    return fmt::format("{}-{:02}-{:02}", int{date.year()}, unsigned{date.month()},
                       unsigned{date.day()});
}

} // namespace riposte::game::gauntlet
