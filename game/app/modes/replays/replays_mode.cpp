#include "game/app/modes/replays/replays_mode.h"

#include "game/replay/recordings.h"
#include "game/replay/summary.h"
#include "support/platform.h"

namespace riposte::game {
namespace {

// One that cannot be read is listed too: choosing it gives the player the cause.
ui::ReplayCard replay_card(const Recording& recording) {
    const std::optional<ReplaySummary> summary = summarise_replay(recording.path);
    if (!summary) {
        return {.title = "Unreadable", .detail = recording.name, .kept = recording.kept};
    }
    // The date comes first, or a name that runs right to left would draw its digits away.
    return {.title = summary->header.encounter_name,
            .detail = local_time_text(recording.written_at, "%d %b %H:%M, ") +
                      summary->header.pack_name + (summary->complete ? "" : ", cut short"),
            .outcome = summary->outcome,
            .length = summary->length,
            .kept = recording.kept};
}

} // namespace

ReplaysMode::ReplaysMode(Services& services) : Mode(services) {
    list();
}

bool ReplaysMode::handle(const ui::Request& request) {
    using namespace ui::request;
    return dispatch(
               request, [this](WatchReplay asked) { watch(read_replay(paths_.at(asked.row))); },
               [this](ToggleKept asked) { toggle_kept(asked.row); }) ||
           Mode::handle(request);
}

void ReplaysMode::leave() {
    Mode::leave();
    list();
    services_.menus.go_to(ui::Screen::replays);
}

void ReplaysMode::list() {
    paths_.clear();
    services_.menu_data.replays.clear();
    for (const Recording& recording : list_recordings()) {
        paths_.push_back(recording.path);
        services_.menu_data.replays.push_back(replay_card(recording));
    }
}

void ReplaysMode::toggle_kept(std::size_t row) {
    std::string& path = paths_.at(row);
    bool& kept = services_.menu_data.replays.at(row).kept;
    path = kept ? release_recording(path) : keep_recording(path);
    kept = !kept;
}

} // namespace riposte::game
