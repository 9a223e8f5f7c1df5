#include "game/net/host.h"
#include "game/app/app.h"
#include "game/cli/headless_peer.h"
#include "game/cli/playthrough.h"
#include "game/content/load.h"
#include "game/net/udp.h"
#include "support/error.h"
#include "support/json.h"
#include "support/lists.h"
#include "support/log.h"
#include "support/text.h"

#include <fmt/format.h>

namespace riposte::game {
namespace {

constexpr sim::Ticks ticks_after_outcome{3 * sim::ticks_per_second}; // for everyone to see the end
constexpr double max_host_catch_up_seconds = 0.25;

struct HeadlessHost {
    const Arguments& arguments;
    PeerClock clock;
    Host host;
    PeerFiles files{arguments};

    // False once a stop has been asked for.
    bool serve() {
        const bool goes_on = PeerClock::nap();
        host.poll(clock.now_seconds());
        for (const std::string& notice : host.drain_notices()) {
            log_info(notice);
        }
        return goes_on;
    }

    bool wait_for_guests() {
        const bool plays_alone = arguments.has("--bot") || arguments.has("--ticks");
        const int wanted = arguments.has("--wait") ? arguments.integer("--wait")
                           : plays_alone           ? 0
                                                   : 1;
        while (host.guests() < wanted) {
            if (!serve()) {
                return false;
            }
        }
        return true;
    }

    // False if it was stopped before its end.
    bool play(Match& match) {
        const std::optional<BotKind> kind = parse_bot(arguments.text("--bot"));
        const Bot bot = kind ? make_bot(*kind, match.pack, {0}, match.world.progress.seed) : Bot();
        const bool counted = arguments.has("--ticks");
        sim::Ticks left = counted ? sim::Ticks{arguments.integer("--ticks")} : ticks_after_outcome;
        double due = clock.now_seconds();
        std::vector<sim::Command> commands;
        files.begin_fight(match);
        while (left.value > 0 && serve()) {
            const double now = clock.now_seconds();
            due = std::max(due, now - max_host_catch_up_seconds);
            while (due <= now && left.value > 0) {
                commands.clear();
                if (bot) {
                    bot(match.choreography, commands);
                }
                host.add_commands(commands);
                game::advance(match, commands);
                host.publish(commands, match);
                files.add(commands, match);
                due += 1.0 / sim::ticks_per_second;
                if (counted || match.world.progress.outcome != sim::Outcome::unfinished) {
                    left = left - sim::Ticks{1};
                }
            }
        }
        files.finish();
        return left.value == 0;
    }
};

ExitCode host_headless(const Arguments& arguments) {
    const SharedPack pack = load_pack(arguments.text("PACK"));
    sim::Setup setup{encounter_named(*pack, arguments.text("ENCOUNTER")), arguments.seed()};
    if (arguments.has("--bot") && arguments.integer("--wait") == sim::max_players) {
        throw BadInput("--wait 4 would never end: the bot has one of the four seats");
    }
    Match match = start_match(pack, setup);
    Listening listening = listen_udp(arguments.text("--bind"), arguments.integer("--port"));
    HeadlessHost session{arguments,
                         {},
                         {std::move(listening.transport), arguments.text("--code"), match,
                          arguments.has("--bot") ? HostKind::playing : HostKind::dedicated}};
    // The code is a result that the user cannot do without, so no log level hides it.
    const std::string invitation = fmt::format("hosting on {}:{} with code {}", listening.address,
                                               listening.port, printable(session.host.code()));
    std::FILE* const stream = arguments.has("--json") ? stderr : stdout;
    std::fputs((invitation + '\n').c_str(), stream);
    std::fflush(stream);
    log_info("friends can join at " + one_of(listening.addresses));

    while (session.wait_for_guests() && session.play(match) && arguments.has("--repeat")) {
        log_info(result_text(result_of(match)));
        ++setup.seed;
        match = start_match(pack, setup);
        session.host.begin_fight(match);
    }
    print_peer_result(arguments.has("--json")
                          ? json_line(result_json(result_of(match), {{"port", listening.port}}))
                          : result_text(result_of(match)));
    return ExitCode::done;
}

ExitCode run_host(const Arguments& arguments) {
    ignore_closed_pipes();
    if (arguments.has("--headless")) {
        return host_headless(arguments);
    }
    require_headless_for(arguments, {"--wait", "--repeat"});
    if (arguments.integer("--port") == 0) {
        throw BadInput("--port 0 needs --headless");
    }
    open_host(
        {.fight = {.pack = arguments.text("PACK"),
                   .encounter = arguments.text("ENCOUNTER"),
                   .seed = arguments.has("--seed") ? std::optional(arguments.seed()) : std::nullopt,
                   .bot = parse_bot(arguments.text("--bot")),
                   .record = arguments.text("--record")},
         .bind = arguments.text("--bind"),
         .port = arguments.integer("--port"),
         .code = arguments.text("--code")});
    return ExitCode::done;
}

} // namespace

Subcommand host_command() {
    return {"host", "Host a fight that up to three friends can join",
            with_headless_options(
                {pack_argument(), encounter_argument(),
                 integer_option("--port", 0, UINT16_MAX, "The UDP port; 0 is any free one",
                                std::to_string(default_port)),
                 text_option("--bind", "ADDRESS", "Listen only here, such as 127.0.0.1", "0.0.0.0"),
                 text_option("--code", "CODE", "What friends must give; random unless set"),
                 seed_option(),
                 integer_option("--wait", 0, sim::max_players, "Start once this many have joined"),
                 flag_option("--repeat", "Begin again with the next seed when a fight ends")}),
            run_host,
            "With --headless and no --bot it is a dedicated host: the first to join takes the\n"
            "party's first fighter, and the fight waits for them unless --ticks is given.\n"
            "The default seed is for --headless; with a window it is random unless given.\n"
            "Everything is encrypted with keys made from the code, which is never sent."};
}

} // namespace riposte::game
