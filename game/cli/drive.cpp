#include "game/cli/command.h"
#include "game/cli/drive_orders.h"
#include "game/cli/drive_report.h"
#include "game/cli/tick_files.h"
#include "game/content/load.h"
#include "game/match/bot.h"
#include "game/replay/replay.h"
#include "support/error.h"
#include "support/lists.h"

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <utility>

namespace riposte::game {
namespace {

constexpr std::size_t max_driver_line_bytes = 4096;
constexpr sim::PlayerId driven_player{0};

// False once the driver has stopped listening.
bool tell_driver(const std::string& line) {
    print_line(line);
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) {
        return true;
    }
    if (errno != EPIPE) {
        throw BadInput("cannot write the results: {}", std::strerror(errno));
    }
    std::clearerr(stdout);
    return false;
}

// Nothing at the end of the input. A last line needs no line end.
std::optional<DriverOrders> hear_driver(int line_number) try {
    std::string line;
    for (int byte = std::getchar(); byte != '\n'; byte = std::getchar()) {
        if (byte == EOF) {
            return line.empty() ? std::nullopt : std::optional(parse_orders(line));
        }
        if (line.size() == max_driver_line_bytes) {
            throw BadInput("it is longer than {} bytes", max_driver_line_bytes);
        }
        line += static_cast<char>(byte);
    }
    return parse_orders(line);
} catch (const BadInput& fault) {
    throw BadInput("line {} from the driver: {}", line_number, fault.what());
}

void take_orders(Match& match, const Bot& bot, sim::Ticks last, TickFiles& files) {
    const auto goes_on = [&] {
        return match.choreography.outcome == sim::Outcome::unfinished &&
               match.choreography.tick < last;
    };
    DriverReporter reporter(match.pack, driven_player);
    std::vector<sim::Command> commands;
    for (int line = 1; tell_driver(reporter.line_for(match.choreography)) && goes_on(); ++line) {
        std::optional<DriverOrders> orders = hear_driver(line);
        if (!orders) {
            return;
        }
        for (int tick = 0; tick < orders->ticks && goes_on(); ++tick) {
            commands.clear();
            bot(match.choreography, commands);
            for (const sim::command::Any& command : std::exchange(orders->commands, {})) {
                commands.push_back({driven_player, command});
            }
            game::advance(match, commands);
            files.add(commands, match);
        }
        if (!goes_on()) {
            files.finish(); // a driver may read them, or end this program, on seeing the last line
        }
        files.flush();
    }
}

ExitCode drive_fight(const Arguments& arguments) {
    const SharedPack pack = pack_with_settings(arguments);
    Match match =
        start_match(pack, {.encounter = encounter_named(*pack, arguments.text("ENCOUNTER")),
                           .seed = arguments.seed()});
    const Bot bot =
        make_bot(parse_bot(arguments.text("--bot")).value_or(BotKind::idle), pack, driven_player,
                 arguments.seed(), techniques_named(arguments.texts("--without")));
    const sim::Ticks last{arguments.has("--ticks") ? arguments.integer("--ticks")
                                                   : max_replay_ticks};
    std::signal(SIGPIPE, SIG_IGN);
    TickFiles files(arguments, match);
    take_orders(match, bot, last, files);
    files.finish();
    return ExitCode::done;
}

} // namespace

Subcommand drive_command() {
    std::vector options{pack_argument(),
                        encounter_argument(),
                        seed_option(),
                        bot_option("idle"),
                        without_option(),
                        set_option(),
                        integer_option("--ticks", 0, max_replay_ticks,
                                       "Stop on this tick if the fight is still on")};
    append(options, tick_file_options());
    options.push_back(flag_option("--json", "Changes nothing, since every line is JSON"));
    return {
        "drive", "Let another program play one fight", std::move(options), drive_fight,
        "Writes one line of JSON with what a player can see, reads one with what to do, and so\n"
        "on until the outcome or the end of the input. Every key of a line is optional:\n"
        R"(  {"move": [1, 0], "press": "guard", "release": "guard", "aim": [0, 1], "target": 3, "ticks": 1})"
        "\nWith --bot that bot plays too, and the driver's commands follow its own.\n"
        "The manual's page driving.md lists every field, and has an example bot."};
}

} // namespace riposte::game
