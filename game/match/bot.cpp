#include "game/match/bot.h"

#include "game/match/bots/simple.h"
#include "game/match/bots/skilled.h"

namespace riposte::game {
namespace {

template <class Mind> Bot seat(Mind mind, SharedPack pack, sim::PlayerId player) {
    return [mind = std::move(mind), pack = std::move(pack), player, stick = sim::Heading{}](
               const sim::Choreography& seen, std::vector<sim::Command>& commands) mutable {
        if (const std::optional<bots::Perception> view = bots::perceive(*pack, seen, player)) {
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

Bot make_bot(BotKind kind, SharedPack pack, sim::PlayerId player, std::uint64_t seed) {
    switch (kind) {
    case BotKind::autoattack:
        return seat(bots::Autoattacker{}, std::move(pack), player);
    case BotKind::flail:
        return seat(bots::Flailer{.dice = seed * sim::max_players + player.index()},
                    std::move(pack), player);
    case BotKind::skilled:
        return seat(bots::Skilled{}, std::move(pack), player);
    case BotKind::no_counters:
        return seat(bots::Skilled{.counters = bots::Counters::withheld}, std::move(pack), player);
    case BotKind::idle:
        break;
    }
    return [](const sim::Choreography& /*seen*/, std::vector<sim::Command>& /*commands*/) {};
}

} // namespace riposte::game
