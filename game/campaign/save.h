// A campaign and the file that keeps it, which other processes may be writing too.
#pragma once

#include "game/campaign/campaign.h"
#include "game/campaign/save_slot.h"

#include <functional>
#include <optional>
#include <string>

namespace riposte::game {

enum class SaveState : std::uint8_t {
    none,        // there is no save yet
    loaded,      // all is well
    recovered,   // it was damaged and is set aside; the campaign is the previous one, to offer
    lost,        // it was damaged and is set aside, and there is no previous one
    untouchable, // it is from a newer version, or cannot be read; nothing is written over it
};

// A copy, since the file may be a link. Returns PATH.damaged, or PATH.damaged-2 and so on.
std::string set_aside(const std::string& path, const std::string& text);

// Sets a damaged save aside, and says what became of it. With no text, the file is missing.
std::string trouble_with_save(const std::string& path, const std::optional<std::string>& text,
                              const std::string& fault, bool previous_is_whole);

class Save {
public:
    // Neither throws: see state().
    explicit Save(const SharedPack& pack);   // the player's own
    Save(SharedPack pack, std::string path); // with no path, it is kept in memory

    [[nodiscard]] SaveState state() const { return state_; }
    [[nodiscard]] const std::string& message() const { return message_; } // unless none or loaded
    [[nodiscard]] const Campaign& campaign() const { return campaign_; }

    // Loads what another process has written, and makes any unwritten changes again on top of it.
    // True if there was anything. It is cheap enough for every frame.
    bool refresh();

    // Changes show at once, and last once they are written.
    void equip(const Kit& kit);
    void choose_difficulty(Difficulty difficulty);
    void spend_level(const std::string& talent); // the first unspent one; empty takes its health
    Debrief finish_fight(std::size_t chapter, const sim::World& world);

    // Refreshes and writes as one step. The save that it replaces becomes the previous one only if
    // progress differs. Throws BadInput when it cannot, and the changes wait for the next write.
    void write();

    // Writes a new campaign. Throws BadInput if that would replace progress not yet refreshed.
    void start_again();

private:
    void open();
    bool rebase_on(const std::optional<std::string>& text);
    void replace_file(const Campaign& campaign);

    SharedPack pack_;
    std::string path_;
    SaveState state_ = SaveState::none;
    std::string message_;
    Campaign campaign_;
    std::optional<std::string> seen_; // the file, as last read or written
    std::vector<std::function<void(Campaign&)>> unwritten_;
};

} // namespace riposte::game
