#include "render/audio/audio.h"

#include "render/audio/director.h"
#include "render/audio/recipe_reader.h"
#include "render/audio/speaker.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace riposte::render {

using namespace sound;

namespace {

constexpr std::string_view default_place = "keep";
constexpr std::string_view boss_suffix = "_boss";
constexpr std::size_t remembered_cues = 16384;
constexpr int alike_on_one_tick = 2; // more of one sound at once is only louder

// Ears hear ratios, so half way along a slider is about a third of the amplitude.
float amplitude_of(int master_percent, int own_percent) {
    const float share =
        static_cast<float>(std::clamp(master_percent, 0, 100) * std::clamp(own_percent, 0, 100)) /
        10000;
    return share * std::sqrt(share);
}

} // namespace

struct Audio::Parts {
    SharedRecipes built_in;
    SharedRecipes recipes;
    std::unique_ptr<Speaker> speaker; // null with no device
    sim::Stage stage;
    Volumes volumes;
    Listener listener;

    std::vector<std::string> notices;
    std::set<std::string> told;
    std::set<std::uint32_t> heard_cues;
    std::deque<std::uint32_t> heard_order;
    sim::Ticks stepped_at = sim::long_ago;
    std::vector<Played> played;

    std::array<std::vector<std::string>, 2> loops; // by BedKind
    StemGains mood{};
    bool paused = false;

    void tell(const std::vector<std::string>& news);
    void use(SharedRecipes chosen);
    bool is_new(const sim::Cue& cue);
    void play(const std::vector<Call>& calls, std::uint32_t cue_id);
    void set_loops(BedKind kind, std::vector<std::string> names);
    void choose_music(std::string_view piece, bool boss);
    void choose_loops(const sim::Choreography& choreography);
    void apply_gains() const;
};

void Audio::Parts::tell(const std::vector<std::string>& news) {
    std::copy_if(news.begin(), news.end(), std::back_inserter(notices),
                 [this](const std::string& notice) { return told.insert(notice).second; });
}

void Audio::Parts::use(SharedRecipes chosen) {
    if (chosen == recipes) {
        return;
    }
    recipes = std::move(chosen);
    if (speaker) {
        speaker->set_recipes(recipes);
    }
    loops = {};
}

bool Audio::Parts::is_new(const sim::Cue& cue) {
    if (!heard_cues.insert(cue.id).second) {
        return false;
    }
    heard_order.push_back(cue.id);
    if (heard_order.size() > remembered_cues) {
        heard_cues.erase(heard_order.front());
        heard_order.pop_front();
    }
    return true;
}

void Audio::Parts::play(const std::vector<Call>& calls, std::uint32_t cue_id) {
    for (const Call& call : calls) {
        if (!recipes->contains(call.sound)) {
            continue;
        }
        const auto alike = std::count_if(played.begin(), played.end(), [&](const Played& other) {
            return other.sound == call.sound;
        });
        // What touches a local player is never crowded out.
        if (speaker && (alike < alike_on_one_tick || call.gain >= 1)) {
            speaker->play(call.sound,
                          call.gain * amplitude_of(volumes.master_percent, volumes.effects_percent),
                          call.pan);
        }
        played.push_back({cue_id, call.sound, call.pan});
    }
}

void Audio::Parts::set_loops(BedKind kind, std::vector<std::string> names) {
    std::vector<std::string>& current = loops[static_cast<std::size_t>(kind)];
    if (names != current && speaker) {
        speaker->set_loops(kind, names);
    }
    current = std::move(names);
}

void Audio::Parts::choose_music(std::string_view piece, bool boss) {
    if (!recipes->contains(stem_name(piece, Stem::calm))) {
        if (piece.ends_with(boss_suffix)) {
            return choose_music(piece.substr(0, piece.size() - boss_suffix.size()), true);
        }
        if (!piece.empty() && piece != "boss") {
            tell({"There is no music named " + std::string(piece) + "."});
        }
        boss = boss || piece == "boss";
        piece = default_place;
    }
    std::vector names{stem_name(piece, Stem::calm), stem_name(piece, Stem::fight),
                      stem_name(piece, Stem::danger)};
    if (boss) {
        names.push_back(stem_name(piece, Stem::boss));
    }
    set_loops(BedKind::music, std::move(names));
}

void Audio::Parts::choose_loops(const sim::Choreography& choreography) {
    if (choreography.encounter.index() < stage.encounters.size()) {
        const sim::EncounterLook& encounter = stage.encounters[choreography.encounter.index()];
        choose_music(encounter.music, encounter.kind == sim::EncounterKind::boss);
    }
    std::string place(default_place);
    if (listener.room.index() < stage.room_looks.size()) {
        const std::string& named = stage.room_looks[listener.room.index()].ambience;
        if (recipes->contains(ambience_name(named))) {
            place = named;
        } else if (!named.empty()) {
            tell({"There is no ambience named " + named + "."});
        }
    }
    set_loops(BedKind::ambience, {ambience_name(place)});
}

void Audio::Parts::apply_gains() const {
    if (!speaker) {
        return;
    }
    StemGains music = paused ? StemGains{0.6F} : mood;
    for (float& gain : music) {
        gain *= amplitude_of(volumes.master_percent, volumes.music_percent);
    }
    speaker->set_gains(BedKind::music, music);
    speaker->set_gains(BedKind::ambience,
                       {amplitude_of(volumes.master_percent, volumes.ambience_percent)});
}

Audio::Audio(const std::string& assets_folder, AudioOutput output) : parts_(new Parts) {
    Recipes recipes;
    parts_->tell(read_recipe_folder(assets_folder + "/sounds", recipes));
    if (recipes.empty()) {
        parts_->tell({"There are no sounds in " + assets_folder + "/sounds."});
    }
    if (output == AudioOutput::device) {
        std::string error;
        parts_->speaker = Speaker::open(error);
        if (!parts_->speaker) {
            parts_->tell({"No audio device, so the game plays without sound (" + error + ")."});
        }
    }
    parts_->built_in = std::make_shared<const Recipes>(std::move(recipes));
    parts_->use(parts_->built_in);
}

Audio::~Audio() = default;

std::vector<std::string> Audio::take_notices() {
    return std::exchange(parts_->notices, {});
}

void Audio::set_volumes(const Volumes& volumes) {
    parts_->volumes = volumes;
    parts_->apply_gains();
}

void Audio::set_stage(const sim::Stage& stage) {
    Parts& parts = *parts_;
    parts.stage = stage;
    Recipes recipes = *parts.built_in;
    if (!stage.art_folder.empty()) {
        parts.tell(read_recipe_folder(stage.art_folder + "/sounds", recipes));
    }
    if (recipes != *parts.recipes) {
        parts.use(std::make_shared<const Recipes>(std::move(recipes)));
    }
    for (const sim::Feedback& feedback : stage.feedback) {
        if (!feedback.sound.empty() && !parts.recipes->contains(feedback.sound)) {
            parts.tell(
                {"The feedback contract asks for " + feedback.sound + ", which is no sound."});
        }
    }
    restart();
}

void Audio::feed(const sim::Choreography& choreography, const Listener& listener) {
    Parts& parts = *parts_;
    parts.listener = listener;
    parts.played.clear();
    for (const sim::Cue& cue : choreography.cues) {
        if (parts.is_new(cue)) {
            parts.play(calls_for(parts.stage, cue, listener), cue.id);
        }
    }
    if (choreography.tick > parts.stepped_at) {
        parts.stepped_at = choreography.tick;
        parts.play(footsteps(parts.stage, choreography, listener), 0);
    }
    parts.choose_loops(choreography);
    parts.mood = mood_of(choreography, listener);
    parts.apply_gains();
}

void Audio::restart() {
    parts_->heard_cues.clear();
    parts_->heard_order.clear();
    parts_->played.clear();
    parts_->stepped_at = sim::long_ago;
    if (parts_->speaker) {
        parts_->speaker->stop_effects();
    }
}

void Audio::preview(const sim::Cue& cue) {
    Listener beside = parts_->listener;
    beside.room = cue.room;
    parts_->played.clear();
    parts_->play(calls_for(parts_->stage, cue, beside), cue.id);
}

void Audio::play(MenuSound sound) {
    parts_->played.clear();
    parts_->play({{"menu_" + std::string(sim::name_of(sound))}}, 0);
}

std::span<const Played> Audio::played() const {
    return parts_->played;
}

bool Audio::sounded(const sim::Cue& cue) const {
    return std::any_of(parts_->played.begin(), parts_->played.end(),
                       [&cue](const Played& played) { return played.cue_id == cue.id; });
}

void Audio::play_menu_music() {
    if (parts_->loops[static_cast<std::size_t>(BedKind::music)].empty()) {
        parts_->choose_music(default_place, false);
        parts_->set_loops(BedKind::ambience, {ambience_name(default_place)});
    }
    parts_->mood = {1};
    parts_->paused = false;
    parts_->apply_gains();
}

void Audio::set_paused(bool paused) {
    parts_->paused = paused;
    parts_->apply_gains();
}

} // namespace riposte::render
