#include "game/cli/sweep_reports.h"
#include "game/lab/sweep/report.h"
#include "support/files.h"

namespace riposte::game {
namespace {

ExitCode merge_files(const Arguments& arguments) {
    constexpr std::size_t max_shard_bytes = 256 * mebibyte;
    std::vector<ShardFile> files;
    for (const std::string& path : arguments.texts("FILE")) {
        files.push_back(parse_shard_file(path, read_file(path, max_shard_bytes)));
    }
    write_reports(merge_shards(files), arguments);
    return ExitCode::done;
}

} // namespace

Subcommand merge_command() {
    return {
        "merge", "Join the shards of a sweep",
        with_report_options({repeated(file_argument("FILE", "The --json output of each shard"))}),
        merge_files,
        "The figures and files are exactly those of the sweep run in one piece.\n\n"
        "  parallel 'riposte sweep gatehouse bridge --shard {}/4 --json > {}.json' ::: 1 2 3 4\n"
        "  riposte merge 1.json 2.json 3.json 4.json --html bridge.html"};
}

} // namespace riposte::game
