// Offers and builds, as screens show them.
#include "game/gauntlet/show.h"

#include "game/content/describe.h"
#include "game/gauntlet/dice.h"
#include "game/gauntlet/gifts.h"
#include "game/gauntlet/lookup.h"
#include "game/gauntlet/offers.h"
#include "support/lists.h"

#include <fmt/format.h>
#include <utility>

namespace riposte::game::gauntlet {
namespace {

constexpr const char* not_in_the_game = "This is not in the game any more.";

Label status_label(const Pack& pack, sim::StatusId status, int stacks) {
    const sim::StatusLook& look = pack.stage.statuses[status.index()];
    return {look.id, look.name, content::describe_status(pack, status, stacks), look.icon,
            look.colour};
}

void add_keyword(const Pack& pack, sim::StatusId status, Thing& thing) {
    if (status && id_of(pack, status) != thing.id &&
        !contains(thing.keywords, id_of(pack, status), &Label::id)) {
        thing.keywords.push_back(status_label(pack, status, 1));
    }
}

void add_keywords(const Pack& pack, const std::vector<sim::Effect>& effects, Thing& thing) {
    for (const sim::Effect& effect : effects) {
        if (effect.kind == sim::EffectKind::apply_status) {
            add_keyword(pack, effect.status, thing);
        }
        for (const sim::StatusId status : effect.zone_statuses) {
            add_keyword(pack, status, thing);
        }
    }
}

Thing card_thing(const Pack& pack, const std::string& id) {
    const sim::ManeuverId card = maneuver_id(pack, id);
    if (!card) {
        return {{id, id, not_in_the_game}};
    }
    const sim::ManeuverLook& look = pack.stage.maneuvers[card.index()];
    Thing thing{{id, look.name, look.description, "maneuver_" + look.icon,
                 look.colour.value_or(sim::Colour{})}};
    add_keywords(pack, pack.rules.maneuvers[card.index()].effects, thing);
    return thing;
}

Thing deal_thing(const Pack& pack, const Run& run, const Member& member, const Deal& deal) {
    const Terms terms = terms_for(pack, run, &member);
    std::string text = gift_text(pack, deal.gives, terms);
    if (deal.chance < 100) {
        const std::string failure = gift_text(pack, deal.failure, terms);
        text =
            fmt::format("{}% chance: {} Otherwise: {}", deal.chance,
                        text.empty() ? "Nothing." : text, failure.empty() ? "Nothing." : failure);
    }
    Thing thing{{deal.id, deal.name, std::move(text), deal.icon}};
    for (const Gift* gift : {&deal.gives, &deal.failure}) {
        add_keyword(pack, gift->relic, thing);
        for (const sim::StatusId status : gift->statuses) {
            add_keyword(pack, status, thing);
        }
    }
    return thing;
}

void show_boon(const Pack& pack, const Member& member, const Item& item, Option& option) {
    option.thing = status_thing(pack, {item.id, item.number, item.rarity});
    const Held* old = displaced_by(pack, member, item.id);
    if (old != nullptr && !item.sold) {
        option.replaces = status_thing(pack, *old);
    }
}

Option option_for(const Pack& pack, const Run& run, const Member& member, OfferKind kind,
                  const Item& item) {
    Option option{.kind = item.kind,
                  .price = price_of(pack, run, member, kind, item),
                  .refusal = refusal_of(pack, run, member, kind, item)};
    switch (item.kind) {
    case ItemKind::world: {
        const Map act{item.id};
        const World& world = world_of(pack, act);
        option.thing = {{world.id, world.name, world.description, world.map}};
        break;
    }
    case ItemKind::node:
        option.node = item.number;
        break;
    case ItemKind::deal:
        if (const Deal* deal = find_deal(pack, run, kind, item.id)) {
            option.thing = deal_thing(pack, run, member, *deal);
        }
        break;
    case ItemKind::boon:
        show_boon(pack, member, item, option);
        break;
    case ItemKind::relic:
        option.thing = status_thing(pack, {item.id});
        break;
    case ItemKind::card:
        option.thing = card_thing(pack, item.id);
        if (kind == OfferKind::upgrade_card) {
            option.replaces =
                std::exchange(option.thing, card_thing(pack, upgrade_of(pack, member, item.id)));
        }
        break;
    case ItemKind::skip:
        option.thing.name = kind == OfferKind::shop || kind == OfferKind::rest || is_shared(kind)
                                ? "Leave"
                                : "Skip";
        option.coins = coins_for_skipping(pack, run, member, kind);
        break;
    }
    return option;
}

void add_speaker(const Pack& pack, const Run& run, const Member& member, const Pick& pick,
                 Offer& offer) {
    const Design& design = design_of(pack);
    if (const Patron* patron = find_row(design.patrons, pick.patron)) {
        offer.speaker = label_of(*patron);
        offer.portrait = patron->portrait;
        if (!patron->lines.empty()) {
            Dice dice(run.start.seed, "line", static_cast<std::size_t>(member.offers));
            offer.lines = {dice.one_of(patron->lines)};
        }
    } else if (const Event* event = find_row(design.events, run.event);
               event != nullptr && pick.kind == OfferKind::event) {
        offer.speaker = {event->id, event->name, "", event->icon};
        offer.title = event->name;
        offer.lines = event->lines;
        for (const Deal& deal : event->choices) {
            offer.visitor = offer.visitor ? offer.visitor : deal.gives.companion;
        }
    } else if (pick.kind == OfferKind::shop) {
        offer.title = design.shop.name;
    }
}

} // namespace

Label label_of(const Patron& patron) {
    return {patron.id, patron.name, patron.description, patron.icon, patron.colour};
}

Label label_of(const Pack& pack, const Heat& heat) {
    Label label{.name = heat.id, .icon = "heat"};
    for (const auto* statuses :
         {&heat.boss_statuses, &heat.elite_statuses, &heat.hero_statuses, &heat.foe_statuses}) {
        if (!statuses->empty()) {
            label = status_label(pack, statuses->front(), 1);
        }
    }
    return {heat.id, heat.name.empty() ? label.name : heat.name,
            heat.description.empty() ? label.description : heat.description,
            heat.icon.empty() ? label.icon : heat.icon, label.colour};
}

Thing status_thing(const Pack& pack, const Held& held) {
    const sim::StatusId status = status_id(pack, held.id);
    if (!status) {
        return {{held.id, held.id, not_in_the_game}};
    }
    Thing thing{status_label(pack, status, std::clamp(held.stacks, 1, most_stacks(pack, status))),
                held.rarity};
    thing.stacks = held.stacks;
    if (const Boon* boon = find_boon(pack, held.id)) {
        thing.answer = boon->answer;
        for (const std::string& patron : boon->patrons) {
            thing.patrons.push_back(label_of(*find_row(design_of(pack).patrons, patron)));
        }
    }
    for (const sim::Trigger& trigger : pack.rules.statuses[status.index()].triggers) {
        add_keywords(pack, trigger.effects, thing);
    }
    return thing;
}

Offer offer_to(const Pack& pack, const Run& run, std::size_t player) {
    constexpr sim::EnumTable<OfferKind, const char*> titles{"",
                                                            "Choose a world",
                                                            "Choose your way",
                                                            "",
                                                            "Choose a boon",
                                                            "Choose a relic",
                                                            "Choose a card",
                                                            "Improve a boon",
                                                            "Upgrade a card",
                                                            "Remove a card",
                                                            "",
                                                            "Rest"};
    const Pick pick = pick_before(pack, run, player);
    Offer offer{.kind = pick.kind, .title = titles[pick.kind]};
    if (pick.kind == OfferKind::none) {
        return offer;
    }
    add_speaker(pack, run, run.party[player], pick, offer);
    offer.options = mapped(pick.items, [&](const Item& item) {
        return option_for(pack, run, run.party[player], pick.kind, item);
    });
    if (pick.kind == OfferKind::route) {
        const Route route = route_of(pack, run, run.acts.size() - 1);
        for (Option& option : offer.options) {
            const NodeShown& node = route.nodes.at(static_cast<std::size_t>(option.node));
            option.thing = {{"", node.name, node.reward.description,
                             fmt::format("node_{}", sim::name_of(node.kind))}};
        }
    }
    return offer;
}

Build build_of(const Pack& pack, const Run& run, std::size_t player) {
    const Member& member = run.party.at(player);
    const int max_hp = max_hp_of(pack, run, member);
    Build build{.name = member.name,
                .colour = member.colour,

                .entity = hero_of(pack, member).entity,
                .hp = std::min(member.hp, max_hp),
                .max_hp = max_hp,
                .coins = member.coins};
    for (const Held& held : member.boons) {
        Thing thing = status_thing(pack, held);
        const auto slot =
            static_cast<std::size_t>(std::ranges::find(answers, thing.answer) - answers.begin());
        if (slot < answers.size() && !build.on_answers.at(slot)) {
            build.on_answers.at(slot) = std::move(thing);
        } else {
            build.boons.push_back(std::move(thing));
        }
    }
    for (const Ids* ids : {&member.relics, &member.statuses}) {
        for (const std::string& id : *ids) {
            build.relics.push_back(status_thing(pack, {id}));
        }
    }
    build.deck = mapped(member.deck, [&](const std::string& id) { return card_thing(pack, id); });
    for (const std::string& id : member.companions) {
        if (const sim::EntityId entity = entity_id(pack, id)) {
            build.companions.push_back({entity, pack.stage.actors[entity.index()].name});
        }
    }
    return build;
}

} // namespace riposte::game::gauntlet
