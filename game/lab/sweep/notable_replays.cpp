#include "game/lab/sweep/report.h"

#include "game/content/load.h"
#include "game/lab/sweep/summary.h"
#include "game/replay/recorder.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace riposte::game {
namespace {

std::string as_file_name(std::string text) {
    const auto is_unsafe = [](unsigned char letter) {
        return letter < 0x80 && std::isalnum(letter) == 0 && letter != '-';
    };
    std::ranges::replace_if(text, is_unsafe, '_');
    return text;
}

} // namespace

std::vector<std::string> record_notable_seeds(const SharedPack& pack, const Sweep& sweep,
                                              const std::string& folder) {
    std::vector<std::string> written;
    for (const Summary& summary : summarise(sweep)) {
        const SharedPack varied = pack_for(pack, summary.variant);
        for (const NotableSeed& notable : summary.seeds) {
            const Bout bout = bout_in(varied, sweep.plan, summary.variant, notable.seed);
            const std::string name = fmt::format("{}-{}-{}-{}", sweep.plan.encounter, summary.label,
                                                 notable.why, notable.seed);
            Match match = start_bout(bout);
            written.push_back(fmt::format("{}/{}.replay", folder, as_file_name(name)));
            Recorder recorder(written.back(), match);
            play_out(match, bot_for(bout),
                     [&](const Match& now, auto commands) { recorder.record(commands, now); });
            recorder.finish();
        }
    }
    return written;
}

} // namespace riposte::game
