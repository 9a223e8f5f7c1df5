#include "game/app/run/describe.h"
#include "game/content/calls.h"
#include "render/badge.h"
#include "sim/narration/glossary.h"
#include "support/lists.h"
#include "ui/kit/phrases.h"

#include <algorithm>
#include <fmt/format.h>
#include <map>

namespace riposte::game {
namespace {

using gauntlet::ItemKind;
using gauntlet::OfferKind;

// The two lists of names are the same.
template <class To, class From> To namesake(From value) {
    static_assert(enum_names(To{}) == enum_names(From{}));
    return static_cast<To>(value);
}

ui::Token boon_token(const gauntlet::Thing& thing) {
    return token_of(thing, ui::capitalised(sim::name_of(thing.rarity)));
}

ui::Token fighter_token(const Pack& pack, const gauntlet::FoeShown& fighter, std::string kind) {
    const sim::ActorLook& look = pack.stage.actors[fighter.entity.index()];
    return {.name = fighter.name,
            .description = look.description,
            .kind = std::move(kind),
            .stacks = fighter.count,
            .figure = look,
            .keywords = mapped(fighter.affixes,
                               [](const gauntlet::Label& affix) { return token_of(affix, ""); })};
}

ui::BuildShown build_shown(const Pack& pack, const gauntlet::Run& run, std::size_t player) {
    const gauntlet::Build build = gauntlet::build_of(pack, run, player);
    ui::BuildShown shown{
        .name = build.name,
        .colour = render::rgba_of(build.colour),
        .look = pack.stage.actors[build.entity.index()],
        .hp = build.hp,
        .max_hp = build.max_hp,
        .coins = build.coins,
        .others = mapped(build.relics, [](const auto& relic) { return token_of(relic, "Relic"); }),
        .deck = mapped(build.deck, [](const auto& card) { return token_of(card, "Card"); }),
        .away = run.party[player].away,
        .choosing = !run.party[player].picks.empty()};
    for (std::size_t place = 0; place < gauntlet::answers.size(); ++place) {
        const std::optional<gauntlet::Thing>& boon = build.on_answers.at(place);
        shown.answers.at(place) =
            boon ? boon_token(*boon) : ui::Token{.answer = gauntlet::answers.at(place)};
    }
    append(shown.others, mapped(build.boons, boon_token));
    for (const gauntlet::FoeShown& companion : build.companions) {
        shown.others.push_back(fighter_token(pack, companion, "Companion"));
    }
    return shown;
}

// Between them a few foes call for every answer, which says nothing. So these are the two that set
// the fight apart: the toughest foes' own tricks, which they declare last, before a plain guard.
std::vector<Call> chief_calls(const Pack& pack, std::vector<gauntlet::FoeShown> foes) {
    constexpr std::size_t most_calls = 2;
    std::ranges::stable_sort(foes, std::greater{}, [&pack](const gauntlet::FoeShown& foe) {
        return pack.rules.entities[foe.entity.index()].hp;
    });
    std::multimap<std::pair<bool, std::size_t>, Call> ranked;
    for (const gauntlet::FoeShown& foe : foes) {
        const std::vector<Call> own = calls_of(pack, {foe.entity});
        for (std::size_t place = 0; place < own.size(); ++place) {
            ranked.insert(
                {{own[place].answer == sim::Action::guard, own.size() - place}, own[place]});
        }
    }
    std::vector<Call> chief;
    for (const auto& [rank, call] : ranked) {
        if (chief.size() < most_calls && !contains(chief, call.answer, &Call::answer)) {
            chief.push_back(call);
        }
    }
    return chief;
}

ui::Stop stop_shown(const Pack& pack, const gauntlet::NodeShown& node) {
    constexpr float span = 1000;
    ui::Stop stop{
        .kind = namesake<ui::StopKind>(node.kind),
        .state = namesake<ui::StopState>(node.state),
        .along = static_cast<float>(node.along) / span,
        .across = static_cast<float>(node.across) / span,
        .next = node.next,
        .name = ui::as_title(node.name),
        .goal = node.goal,
        .reward = token_of(node.reward, ""),
        .foes = mapped(node.foes, [&](const auto& foe) { return fighter_token(pack, foe, ""); }),
        .calls = mapped(chief_calls(pack, node.foes), call_token)};
    if (!node.reward.id.empty()) {
        stop.reward.sigils = {node.reward.icon};
    }
    return stop;
}

ui::RouteShown route_shown(const Pack& pack, const gauntlet::Route& route) {
    return {.act = route.act,
            .world = route.world.name,
            .map = route.map,
            .caption = route.caption,
            .stops = mapped(route.nodes, [&](const auto& node) { return stop_shown(pack, node); }),
            .path = route.path,
            .opinions = route.opinions};
}

ui::Token option_token(const gauntlet::Thing& thing, ItemKind kind, OfferKind offer) {
    if (kind == ItemKind::boon) {
        return boon_token(thing);
    }
    const char* deal = offer == OfferKind::rest ? "Rest" : "Ware";
    ui::Token token =
        token_of(thing, kind == ItemKind::deal ? deal : ui::capitalised(sim::name_of(kind)));
    if (kind == ItemKind::deal && token.icon.empty()) {
        token.icon = offer == OfferKind::rest ? "node_rest" : "node_shop";
    }
    return token;
}

std::string waiting_text(const gauntlet::Run& run) {
    std::vector<std::string> names;
    for (const gauntlet::Member& member : run.party) {
        if (!member.away && !member.picks.empty()) {
            names.push_back(member.name);
        }
    }
    return run.stage == gauntlet::Stage::fight ? "To the fight"
                                               : "Waiting for " + joined(names, " and ");
}

ui::OfferShown offer_shown(const Pack& pack, const gauntlet::Offer& offer) {
    using enum ui::Place;
    constexpr sim::EnumTable<OfferKind, ui::Place> places{
        waiting, worlds, route, event, patron, spoils, table, rest, table, table, shop, rest};
    ui::OfferShown shown{.place = places[offer.kind],
                         .title = offer.title,
                         .lines = offer.lines,
                         .speaker = token_of(offer.speaker, ""),
                         .portrait = offer.portrait};
    if (offer.visitor) {
        shown.speaker.figure = pack.stage.actors[offer.visitor.index()];
    }
    for (const gauntlet::Option& option : offer.options) {
        shown.options.push_back({.token = option_token(option.thing, option.kind, offer.kind),
                                 .price = option.price,
                                 .coins = option.coins,
                                 .skips = option.kind == ItemKind::skip,
                                 .node = option.node,
                                 .refusal = option.refusal});
        if (option.replaces) {
            shown.options.back().replaces = option_token(*option.replaces, option.kind, offer.kind);
        }
    }
    return shown;
}

ui::Ending ending_shown(const Pack& pack, const gauntlet::Run& run) {
    const gauntlet::Summary summary = gauntlet::summary_of(pack, run);
    ui::Ending ending{
        .won = summary.won,
        .headline = summary.headline,
        .figures =
            fmt::format("{}Heat {} · {} of fighting",
                        run.start.daily.empty() ? "" : "Daily run, " + run.start.daily + " · ",
                        summary.heat, ui::clock_text({summary.fight_ticks})),
        .seed = std::to_string(summary.seed),
        .routes = mapped(summary.routes, [&](const auto& one) { return route_shown(pack, one); })};
    for (const gauntlet::MomentShown& moment : moments_of(summary)) {
        const bool is_best = summary.best && ending.moments.empty();
        ending.moments.push_back({is_best ? "The best moment" : "The worst moment", moment.text,
                                  ui::as_title(moment.fight), !moment.replay.empty()});
    }
    return ending;
}

} // namespace

ui::Token token_of(const gauntlet::Label& label, std::string kind) {
    return {.name = label.name,
            .description = label.description,
            .icon = label.icon,
            .colour = render::rgba_of(label.colour),
            .kind = std::move(kind)};
}

ui::Token token_of(const gauntlet::Thing& thing, std::string kind) {
    ui::Token token = token_of(static_cast<const gauntlet::Label&>(thing), std::move(kind));
    token.frame = namesake<ui::CardFrame>(thing.rarity);
    token.answer = thing.answer;
    token.stacks = thing.stacks;
    token.sigils = mapped(thing.patrons, &gauntlet::Label::icon);
    token.keywords =
        mapped(thing.keywords, [](const gauntlet::Label& word) { return token_of(word, ""); });
    if (!thing.patrons.empty()) {
        token.colour = render::rgba_of(thing.patrons.front().colour);
    }
    return token;
}

ui::Token call_token(const Call& call) {
    return {.name = std::string(sim::label_of(call.answer)),
            .description = call.why,
            .icon = ui::icon_of(call.answer),
            .answer = call.answer};
}

std::vector<gauntlet::MomentShown> moments_of(const gauntlet::Summary& summary) {
    std::vector<gauntlet::MomentShown> moments;
    for (const std::optional<gauntlet::MomentShown>& moment : {summary.best, summary.worst}) {
        if (moment) {
            moments.push_back(*moment);
        }
    }
    return moments;
}

void describe_run(ui::GauntletInfo& info, const Pack& pack, const gauntlet::Run& run,
                  std::size_t player) {
    info.player = player;
    info.party.clear();
    for (std::size_t member = 0; member < run.party.size(); ++member) {
        info.party.push_back(build_shown(pack, run, member));
    }
    info.route.reset();
    if (!run.acts.empty()) {
        info.route = route_shown(pack, gauntlet::route_of(pack, run, run.acts.size() - 1));
    }
    info.offer = offer_shown(pack, gauntlet::offer_to(pack, run, player));
    if (info.offer.place == ui::Place::waiting) {
        info.offer.title = waiting_text(run);
    }
    info.ending.reset();
    if (gauntlet::is_over(run)) {
        info.ending = ending_shown(pack, run);
    }
}

} // namespace riposte::game
