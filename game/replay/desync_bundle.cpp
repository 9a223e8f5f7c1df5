#include "game/replay/desync_bundle.h"

#include "game/replay/recorder.h"
#include "game/replay/recordings.h"
#include "support/files.h"
#include "support/folders.h"
#include "support/text.h"

#include <fmt/format.h>

namespace riposte::game {

std::string save_desync_bundle(const Match& host, const Match& client) {
    std::string folder = fmt::format("{}/desyncs/{}_tick-{}_{}", data_folder(), time_stamp(),
                                     host.world.progress.tick.value, hash_text(client.hash));
    make_folders(folder);
    const std::array<std::string, 2> files = desync_bundle_files(folder);
    Recorder(files[0], host).finish();
    Recorder(files[1], client).finish();
    return folder;
}

std::array<std::string, 2> desync_bundle_files(const std::string& folder) {
    return {folder + "/host.replay", folder + "/client.replay"};
}

} // namespace riposte::game
