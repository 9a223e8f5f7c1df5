// The file that keeps a player's profile, their run, and the fight that it has come to.
#pragma once

#include "game/campaign/save.h"
#include "game/gauntlet/fight.h"
#include "game/gauntlet/profile.h"
#include "support/error.h"

namespace riposte::game::gauntlet {

// A run as text, for a host to send. Decoding trusts nothing, and throws BadInput.
std::string encode_run(const Run& run);
Run decode_run(const Pack& pack, std::string_view text);

// Another game has changed the run in the file.
class RunTaken : public BadInput {
public:
    using BadInput::BadInput;
};

class Save {
public:
    // Neither throws: see state().
    explicit Save(const SharedPack& pack);   // the player's own
    Save(SharedPack pack, std::string path); // with no path, it is kept in memory
    Save(const Save&) = delete;
    Save& operator=(const Save&) = delete;
    ~Save();

    [[nodiscard]] SaveState state() const;
    [[nodiscard]] const std::string& message() const; // for the player; may be empty
    [[nodiscard]] const Profile& profile() const;
    [[nodiscard]] const std::optional<Run>& run() const; // the latest, even if it is over

    // Call it after every change to the run. One that has just ended goes into the records, and the
    // feats that it earned are returned. Throws BadInput if the file cannot be written, and the
    // next call tries again; or RunTaken, and run() is then the other game's.
    Ids keep(const Run& run);

    // Call it about twice a second in a fight. It writes on another thread, and throws as `keep`
    // does for the write before.
    void keep_fight(const Run& run, const Match& match);

    // Someone else's run: only the profile changes. Call it after every change, as `keep`.
    Ids keep_as_guest(const Run& run, std::size_t player);

    // The run's fight where it stood, or from its start if it cannot be resumed. Needs
    // Stage::fight.
    [[nodiscard]] Match open_fight(Run& run) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace riposte::game::gauntlet
