#include "game/match/bot.h"

#include "game/match/bots/duelist.h"
#include "game/match/bots/simple.h"

namespace riposte::game {
namespace {

template <class Mind> Bot seat(Mind mind, SharedPack pack, sim::PlayerId player) {
    return [mind = std::move(mind), pack = std::move(pack), player, stick = sim::Heading{},
            foes = std::vector<const sim::Figure*>{}](const sim::Choreography& seen,
                                                      std::vector<sim::Command>& commands) mutable {
        if (const std::optional<bots::Perception> view =
                bots::perceive(*pack, seen, player, foes)) {
            bots::play(mind, *view, {player, commands, stick});
        }
    };
}

} // namespace

std::string_view bot_name(BotKind kind) {
    return bot_names[static_cast<std::size_t>(kind)];
}

std::optional<BotKind> parse_bot(std::string_view name) {
    for (std::size_t index = 0; index < bot_names.size(); ++index) {
        if (bot_names[index] == name) {
            return static_cast<BotKind>(index);
        }
    }
    return std::nullopt;
}

Techniques techniques_named(std::span<const std::string> names) {
    Techniques named;
    for (const std::string& name : names) {
        if (const std::optional<Technique> technique = sim::parse_enum<Technique>(name)) {
            named.set(*technique);
        }
    }
    return named;
}

Bot make_bot(BotKind kind, SharedPack pack, sim::PlayerId player, std::uint64_t seed,
             Techniques without) {
    using bots::Plan;
    const std::uint64_t dice = seed * sim::max_players + player.index();
    const auto duelist = [&](const bots::Profile& profile, Plan plan = Plan::duel) {
        return seat(
            bots::Duelist{.profile = profile, .plan = plan, .without = without, .dice = dice},
            std::move(pack), player);
    };
    switch (kind) {
    case BotKind::autoattack:
        return seat(bots::Autoattacker{}, std::move(pack), player);
    case BotKind::flail:
    case BotKind::mash_all:
        return seat(
            bots::Flailer{.dice = dice, .without = without, .frantic = kind == BotKind::mash_all},
            std::move(pack), player);
    case BotKind::no_counters:
        without = without | Techniques::of(Technique::guard, Technique::brace, Technique::outflank,
                                           Technique::strike_brace);
        return duelist(bots::skilled_profile);
    case BotKind::skilled:
        return duelist(bots::skilled_profile);
    case BotKind::novice:
        return duelist(bots::novice_profile);
    case BotKind::average:
        return duelist(bots::average_profile);
    case BotKind::expert:
        return duelist(bots::expert_profile);
    case BotKind::one_trick:
        return duelist(bots::flawless_profile, Plan::one_trick);
    case BotKind::hold_guard:
        return duelist(bots::flawless_profile, Plan::hold_guard);
    case BotKind::circle:
        return duelist(bots::flawless_profile, Plan::circle);
    case BotKind::back_away:
        return duelist(bots::flawless_profile, Plan::back_away);
    case BotKind::camp_corner:
        return duelist(bots::flawless_profile, Plan::camp_corner);
    case BotKind::camp_doorway:
        return duelist(bots::flawless_profile, Plan::camp_doorway);
    case BotKind::mash_attack:
        return duelist(bots::flawless_profile, Plan::mash_attack);
    case BotKind::idle:
        break;
    }
    return [](const sim::Choreography& /*seen*/, std::vector<sim::Command>& /*commands*/) {};
}

} // namespace riposte::game
