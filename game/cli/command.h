// A command as plain data: its options and the function that carries it out. A new one is
// game/cli/NAME.cpp, declared below and listed in main.cpp. The tests then ask for it in
// docs/command-line.md and packaging/riposte.6.
#pragma once

#include "game/content/pack.h"
#include "game/lab/parallel.h"
#include "game/lab/shards.h"

#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace riposte::game {

// Throw BadInput for `bad_input`: its message is printed for you.
enum class ExitCode : std::uint8_t {
    done = 0,
    failed = 1, // a gate failed, or runs differ
    bad_input = 2,
    incomplete = 3,
    other_version = 4,
};

enum class OptionKind : std::uint8_t { flag, text, integer, seed, pack, input_file, output_file };

struct Option {
    std::string name; // "--seed", or "PACK" for an argument given by position
    std::string value_name;
    std::string help;
    OptionKind kind = OptionKind::text;
    std::string fallback;             // its value when it is not given
    std::vector<std::string> choices; // empty: any text
    std::int64_t min = 0;
    std::int64_t max = std::numeric_limits<std::int32_t>::max();
    bool required = false;
    bool repeats = false; // takes any number of values
    bool atomic = false;  // an output that is drafted beside its place
};

Option argument(std::string name, std::string help);
Option file_argument(std::string name, std::string help); // a file that is read
Option flag_option(std::string name, std::string help);
Option text_option(std::string name, std::string value_name, std::string help,
                   std::string fallback = "");
Option choice_option(std::string name, std::vector<std::string> choices, std::string help,
                     std::string fallback = "");
Option integer_option(std::string name, std::int64_t min, std::int64_t max, std::string help,
                      std::string fallback = "");
// Refused before any work starts if it cannot be written, or is a file that another option names.
Option output_option(std::string name, std::string help);
Option atomic_output_option(std::string name, std::string help); // for write_atomically
Option not_required(Option option);
Option repeated(Option option); // PACK..., or --vary given twice

Option json_option();
Option html_option();
Option jobs_option();
Option shard_option();
Option
pack_argument(std::string help = "A shipped or installed pack's id, a folder or one YAML file");
Option encounter_argument();
Option set_option();
Option seed_option();                    // --seed, 1 unless given
Option bot_option(std::string fallback); // parse_bot accepts every value that it lets through
Option without_option();

// What the user gave, already checked against the options. Ask by an option's name.
struct Arguments {
    struct Value {
        std::vector<std::string> texts; // the fallback, if it was not given and has one
        bool given = false;
    };
    std::map<std::string, Value> values; // one for each of the command's options

    [[nodiscard]] bool has(const std::string& name) const { return values.at(name).given; }
    [[nodiscard]] const auto& texts(const std::string& name) const { return values.at(name).texts; }
    [[nodiscard]] std::string text(const std::string& name) const; // empty when there is none
    [[nodiscard]] int integer(const std::string& name) const;      // 0 when there is none
    [[nodiscard]] std::uint64_t seed() const { return std::stoull(text("--seed")); }
};

// The packs that PACK names, or else every shipped world. Throws BadInput rather than give none.
std::vector<SharedPack> packs_asked_for(const Arguments& arguments);

SharedPack pack_with_settings(const Arguments& arguments); // PACK, changed by each --set

Workers workers_asked_for(const Arguments& arguments,
                          std::string unit); // --jobs, and a bar of units
std::optional<Shard> shard_asked_for(const Arguments& arguments);
// Makes the folder that --replays names, if it is given. Throws BadInput if it cannot be written.
void prepare_replays_folder(const Arguments& arguments);

struct Subcommand {
    std::string name;
    std::string summary; // one line
    std::vector<Option> options;
    ExitCode (*run)(const Arguments& arguments) = nullptr;
    std::string details; // shown below its --help: examples, and what the summary leaves out
};

Subcommand play_command();
Subcommand edit_command();
Subcommand list_command();
Subcommand check_command();
Subcommand odds_command();
Subcommand new_command();
Subcommand bundle_command();
Subcommand install_command();
Subcommand uninstall_command();
Subcommand schema_command();
Subcommand run_command();
Subcommand drive_command();
Subcommand replay_command();
Subcommand diff_command();
Subcommand verify_command();
Subcommand sweep_command();
Subcommand merge_command();
Subcommand depth_command();
Subcommand coverage_command();
Subcommand campaign_command();
Subcommand gauntlet_command();
Subcommand host_command();
Subcommand join_command();

// Results go to standard output, with a line end added and control characters escaped.
void print_line(std::string_view text);

} // namespace riposte::game
