#include "game/lab/sweep/notable_replays.h"

#include "game/content/load.h"
#include "game/lab/sweep/summary.h"
#include "game/replay/recorder.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

namespace riposte::game {
namespace {

std::string as_file_name(std::string text) {
    std::replace_if(
        text.begin(), text.end(),
        [](unsigned char letter) {
            return letter < 0x80 && std::isalnum(letter) == 0 && letter != '-';
        },
        '_');
    return text;
}

} // namespace

std::vector<std::string> record_notable_seeds(const SharedPack& pack, const Sweep& sweep,
                                              const std::string& folder) {
    const std::vector<Summary> summaries = summarise(sweep);
    std::vector<std::string> written;
    for (std::size_t row = 0; row < summaries.size(); ++row) {
        const Variant& variant = sweep.variants[row];
        const SharedPack varied = pack_for(pack, sweep.plan, variant.value);
        for (const NotableSeed& notable : summaries[row].seeds) {
            const Bout bout{varied, encounter_named(*varied, sweep.plan.encounter),
                            parse_bot(variant.bot).value(), notable.seed};
            const std::string name = fmt::format("{}-{}-{}-{}", sweep.plan.encounter,
                                                 summaries[row].label, notable.why, notable.seed);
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
