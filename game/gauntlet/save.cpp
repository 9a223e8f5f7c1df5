#include "game/gauntlet/save.h"

#include "game/gauntlet/progress.h"
#include "game/gauntlet/save_format.h"
#include "sim/state/snapshot.h"
#include "support/base64.h"
#include "support/error.h"
#include "support/files.h"

#include <fmt/format.h>
#include <future>
#include <tuple>
#include <utility>

namespace riposte::game::gauntlet {
namespace {

// Tells one state of one run from another.
using Stamp = std::tuple<std::uint64_t, int, int, bool>;

Stamp stamp_of(const std::optional<Run>& run) {
    return run ? Stamp{run->start.seed, run->steps, run->tally.ticks, is_over(*run)} : Stamp{};
}

bool is_of_the_fight(const std::optional<Snapshot>& snapshot, const Run& run) {
    return snapshot && run.stage == Stage::fight &&
           snapshot->fight == static_cast<int>(run.fights.size());
}

} // namespace

struct Save::State {
    SharedPack pack;
    std::string path;
    SaveState state = SaveState::none;
    std::string message;
    Saved saved;
    Stamp guest_run;
    // While `writing` is valid, only its thread touches these three.
    std::optional<std::string> seen; // the file, as last read or written
    bool seen_is_good = false;
    Stamp seen_run;
    std::future<void> writing;

    [[nodiscard]] bool has_file() const { return !path.empty() && state != SaveState::untouchable; }

    [[nodiscard]] static Decoded decode_own(const std::string& file, const std::string& text) {
        Decoded decoded = decode_saved(text);
        if (decoded.state == SaveText::newer) {
            throw BadInput(
                "The save {} is from a newer version of Riposte, so it is left untouched.", file);
        }
        return decoded;
    }

    void take(Saved from) {
        saved = std::move(from);
        if (saved.run) {
            fit_to_pack(*pack, *saved.run);
        }
    }

    void open() {
        remove_stale_drafts(path);
        seen = read_if_present(path, largest_save);
        Decoded latest = decode_own(path, seen.value_or(""));
        if (latest.state == SaveText::good) {
            state = SaveState::loaded;
            seen_is_good = true;
            seen_run = stamp_of(latest.saved.run);
            take(std::move(latest.saved));
            return;
        }
        const std::string earlier = path + previous_suffix;
        Decoded previous = decode_own(earlier, read_if_present(earlier, largest_save).value_or(""));
        const bool whole = previous.state == SaveText::good;
        if (whole || seen) {
            state = whole ? SaveState::recovered : SaveState::lost;
            message = trouble_with_save(path, seen, latest.fault, whole);
            take(std::move(previous.saved));
        }
    }

    void mention_unknown_ids() {
        const std::string unknown =
            saved.run && !is_over(*saved.run) ? unknown_ids_in(*pack, *saved.run) : "";
        if (!unknown.empty()) {
            message += fmt::format("{}The run in {} names what this pack lacks: {}. The save keeps "
                                   "each, and it counts again once the pack has it.",
                                   message.empty() ? "" : "\n", path, unknown);
        }
    }

    // Takes what another game has written. With `own_run`, it throws if that changed the run.
    void catch_up(bool own_run) {
        writing = {}; // waits for it
        std::optional<std::string> text;
        try {
            text = has_file() ? read_if_present(path, largest_save) : seen;
        } catch (const BadInput&) {
            return; // the write says why
        }
        if (text == seen) {
            return;
        }
        Decoded theirs = decode_own(path, text.value_or(""));
        seen = std::move(text);
        seen_is_good = theirs.state == SaveText::good;
        if (!seen_is_good) {
            return;
        }
        const Stamp before = std::exchange(seen_run, stamp_of(theirs.saved.run));
        take(std::move(theirs.saved));
        if (own_run && seen_run != before) {
            throw RunTaken("Another game has moved this run on, so it goes on from there.");
        }
    }

    // The file that it replaces becomes the previous one at a choice, and not during a fight.
    void write(const std::string& text, const Stamp& run, bool back_up) {
        const FileLock lock = lock_folder_of(path);
        if (read_if_present(path, largest_save) != seen) {
            throw BadInput("Another game is writing the save {}.", path);
        }
        if (seen == text) {
            return;
        }
        if (seen && !seen_is_good) {
            set_aside(path, *seen);
        } else if (seen && back_up) {
            write_atomically(path + previous_suffix, *seen);
        }
        write_atomically(path, text);
        seen = text;
        seen_is_good = true;
        seen_run = run;
    }

    void write_now() {
        if (has_file()) {
            write(encode_saved(saved), stamp_of(saved.run), true);
            state = SaveState::loaded;
            message.clear();
        }
    }

    // A run that is over counts once, however often it is kept.
    Ids note(const Run& run, std::size_t player, const Stamp& before) {
        note_met(saved.profile, run, player);
        return is_over(run) && stamp_of(run) != before ? note_end(*pack, saved.profile, run, player)
                                                       : Ids{};
    }
};

Save::Save(const SharedPack& pack) : Save(pack, claim_save_slot(*pack) + ".gauntlet") {}

Save::Save(SharedPack pack, std::string path) : state_(std::make_unique<State>()) {
    state_->pack = std::move(pack);
    state_->path = std::move(path);
    try {
        if (state_->has_file()) {
            state_->open();
            state_->mention_unknown_ids();
        }
    } catch (const BadInput& failure) {
        state_->state = SaveState::untouchable;
        state_->message = failure.what();
    }
}

Save::~Save() = default;

SaveState Save::state() const {
    return state_->state;
}

const std::string& Save::message() const {
    return state_->message;
}

const Profile& Save::profile() const {
    return state_->saved.profile;
}

const std::optional<Run>& Save::run() const {
    return state_->saved.run;
}

Ids Save::keep(const Run& run) {
    state_->catch_up(true);
    Saved& saved = state_->saved;
    Ids feats = state_->note(run, 0, stamp_of(saved.run));
    if (!is_of_the_fight(saved.snapshot, run)) {
        saved.snapshot.reset();
    }
    saved.run = run;
    state_->write_now();
    return feats;
}

void Save::keep_fight(const Run& run, const Match& match) {
    State& state = *state_;
    if (state.writing.valid()) {
        state.writing.get();
    }
    state.catch_up(true);
    state.saved.run = run;
    state.saved.snapshot = {.rules_version = sim::rules_version,
                            .pack_hash = match.pack->hash,
                            .fight = static_cast<int>(run.fights.size()),
                            .world_hash = sim::hash_world(match.world),
                            .world = base64_of(sim::save_world(match.world))};
    if (state.has_file()) {
        state.writing = std::async(std::launch::async, [&state, saved = state.saved] {
            state.write(encode_saved(saved), stamp_of(saved.run), false);
        });
    }
}

Ids Save::keep_as_guest(const Run& run, std::size_t player) {
    state_->catch_up(false);
    Ids feats = state_->note(run, player, std::exchange(state_->guest_run, stamp_of(run)));
    state_->write_now();
    return feats;
}

Match Save::open_fight(Run& run) const {
    const Fight fight = fight_of(*state_->pack, run);
    const std::optional<Snapshot>& snapshot = state_->saved.snapshot;
    if (snapshot && is_of_the_fight(snapshot, run) &&
        snapshot->rules_version == sim::rules_version && snapshot->pack_hash == fight.pack->hash) {
        sim::LoadedWorld loaded =
            sim::load_world(fight.pack->rules, bytes_of_base64(snapshot->world));
        if (loaded.world && sim::hash_world(*loaded.world) == snapshot->world_hash) {
            return resume_match(fight.pack, std::move(*loaded.world),
                                std::make_shared<const sim::Setup>(fight.setup));
        }
    }
    run.tally = {};
    return start_match(fight.pack, fight.setup);
}

} // namespace riposte::game::gauntlet
