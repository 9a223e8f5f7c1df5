#include "game/app/app.h"
#include "game/cli/headless_peer.h"
#include "game/cli/playthrough.h"
#include "game/net/client.h"
#include "game/net/udp.h"
#include "support/error.h"
#include "support/json.h"
#include "support/log.h"

#include <fmt/format.h>

namespace riposte::game {
namespace {

ExitCode join_headless(const Arguments& arguments, const std::string& address) {
    Client client(connect_udp(address),
                  {address, arguments.text("--code"), arguments.text("--name")});
    const std::optional<BotKind> kind = parse_bot(arguments.text("--bot"));
    int ticks_left = arguments.has("--ticks") ? arguments.integer("--ticks") : INT32_MAX;
    PeerFiles files(arguments);
    std::optional<FightResult> result;

    ClientHooks hooks;
    hooks.fight_began = [&](const Match& start, sim::PlayerId player) {
        log_info(fmt::format("joined as player {} on tick {}", player.value + 1,
                             start.world.progress.tick.value));
        files.begin_fight(start);
        result = result_of(start);
        if (kind) {
            hooks.input = make_bot(*kind, start.pack, player, start.world.progress.seed);
        }
    };
    hooks.confirmed = [&](std::span<const sim::Command> commands, const Match& after) {
        if (ticks_left > 0) {
            --ticks_left;
            files.add(commands, after);
            result = result_of(after);
        }
    };

    const PeerClock clock;
    while (ticks_left > 0 && client.message().empty() && PeerClock::nap()) {
        client.update(clock.now_seconds(), hooks);
        for (const std::string& notice : client.drain_notices()) {
            log_warning(notice);
        }
    }
    files.finish();
    if (!result || (client.status() == ClientStatus::lost && ticks_left > 0)) {
        throw BadInput(client.message().empty() ? "stopped before joining" : client.message());
    }
    if (!client.message().empty()) {
        log_info(client.message());
    }
    print_peer_result(arguments.has("--json")
                          ? json_line(result_json(*result, {{"player", client.player().value + 1},
                                                            {"desyncs", client.desyncs()}}))
                          : fmt::format("{}, {} desyncs", result_text(*result), client.desyncs()));
    return client.desyncs() == 0 ? ExitCode::done : ExitCode::failed;
}

ExitCode run_join(const Arguments& arguments) {
    ignore_closed_pipes();
    if (arguments.has("--port") && arguments.text("ADDRESS").find(':') != std::string::npos) {
        throw BadInput("give the port either in the address or with --port, not both");
    }
    const std::string address =
        arguments.text("ADDRESS") + (arguments.has("--port") ? ":" + arguments.text("--port") : "");
    if (arguments.has("--headless")) {
        return join_headless(arguments, address);
    }
    require_headless_for(arguments, {});
    open_join({.address = address,
               .code = arguments.text("--code"),
               .bot = parse_bot(arguments.text("--bot")),
               .record = arguments.text("--record"),
               .name = arguments.text("--name")});
    return ExitCode::done;
}

} // namespace

Subcommand join_command() {
    return {"join", "Join a friend's fight",
            with_headless_options(
                {argument("ADDRESS", "The host's IPv4 address or name, with :PORT if it is not " +
                                         std::to_string(default_port)),
                 integer_option("--port", 1, UINT16_MAX, "Another way to give the port"),
                 text_option("--code", "CODE", "The code that the host shows"),
                 text_option("--name", "NAME",
                             "Shown to the host; give it again to reclaim your fighter")}),
            run_join,
            "Exits with 0 when the game ends, 1 if there was a desync, and 2 when the join is\n"
            "refused or the host is lost. The replay is kept in every case."};
}

} // namespace riposte::game
