#include "render/audio/audio.h"

#include "render/audio/cries.h"
#include "render/audio/library.h"
#include "render/audio/recipe_reader.h"
#include "render/audio/speaker.h"
#include "render/rows.h"
#include "support/lists.h"

#include <SDL_audio.h>
#include <algorithm>
#include <chrono>
#include <cmath>
#include <set>
#include <utility>

namespace riposte::render {

using namespace sound;

namespace {

constexpr int alike_on_one_tick = 2; // more of one sound at once is only louder

using Clock = std::chrono::steady_clock;
// Each try at a lost device holds up a frame, so the tries grow rarer.
constexpr std::chrono::seconds first_device_wait{1};
constexpr std::chrono::seconds longest_device_wait{16};

// SDL_mixer does not say which device is its own, but it is the only one open.
bool is_device_playing() {
    constexpr SDL_AudioDeviceID most_devices = 16;
    for (SDL_AudioDeviceID device = 1; device <= most_devices; ++device) {
        if (SDL_GetAudioDeviceStatus(device) == SDL_AUDIO_PLAYING) {
            return true;
        }
    }
    return false;
}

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
    std::unique_ptr<Speaker> speaker;                             // null with no device
    bool lacks_device = false;                                    // one was asked for
    Clock::time_point next_device_try = Clock::time_point::max(); // never, unless one was lost
    std::chrono::seconds device_wait{};
    sim::Stage stage; // with its names settled
    Volumes volumes;
    Listener listener;

    std::vector<std::string> notices;
    std::set<std::string> told;
    sim::Ticks stepped_at = sim::long_ago;
    std::vector<Played> played;
    StatusChatter chatter;
    Cries cries;

    std::array<std::vector<std::string>, 2> loops; // by BedKind
    std::string piece;
    bool has_boss_stem = false;
    StemGains mood{};
    bool paused = false;

    void tell(const std::vector<std::string>& news);
    void use(SharedRecipes chosen);
    void play(const std::vector<Call>& calls, std::uint32_t cue_id);
    void set_loops(BedKind kind, std::vector<std::string> names);
    void choose_music(std::string_view name, bool boss);
    void choose_loops(const sim::Choreography& choreography);
    [[nodiscard]] float effects_gain() const {
        return amplitude_of(volumes.master_percent, volumes.effects_percent);
    }
    void apply_gains() const;
    void follow_device();
};

void Audio::Parts::tell(const std::vector<std::string>& news) {
    std::ranges::copy_if(news, std::back_inserter(notices),
                         [this](const std::string& notice) { return told.insert(notice).second; });
}

void Audio::Parts::use(SharedRecipes chosen) {
    recipes = std::move(chosen);
    if (speaker) {
        speaker->set_recipes(recipes);
    }
    loops = {};
    told.clear(); // a mistake that was mended and is made again is news again
}

void Audio::Parts::play(const std::vector<Call>& calls, std::uint32_t cue_id) {
    for (const Call& call : calls) {
        std::string name = call.sound.empty() ? "" : effect_named(*recipes, call.sound);
        name = recipes->contains(name) ? name : call.otherwise;
        if (!recipes->contains(name)) {
            continue;
        }
        const auto alike = std::ranges::count(played, name, &Played::sound);
        // What touches a local player is never crowded out.
        if (speaker && (alike < alike_on_one_tick || call.gain >= 1)) {
            speaker->play(name, call.gain * effects_gain(), call.pan);
        }
        played.push_back({cue_id, std::move(name), call.pan});
    }
}

void Audio::Parts::set_loops(BedKind kind, std::vector<std::string> names) {
    std::vector<std::string>& current = loops[static_cast<std::size_t>(kind)];
    if (names != current && speaker) {
        speaker->set_loops(kind, names);
    }
    current = std::move(names);
}

void Audio::Parts::choose_music(std::string_view name, bool boss) {
    const Music music = music_named(*recipes, name);
    piece = music.piece;
    if (!recipes->contains(stem_name(piece, Stem::calm))) {
        if (!piece.empty()) {
            tell({"There is no music named " + piece + "."});
        }
        piece = default_place;
    }
    has_boss_stem = boss || music.boss;
    set_loops(BedKind::music,
              mapped(sim::values_of<Stem>, [this](Stem stem) { return stem_name(piece, stem); }));
}

void Audio::Parts::choose_loops(const sim::Choreography& choreography) {
    if (const sim::Figure* boss = musical_figure(stage, choreography, listener.room)) {
        // Its theme grows: the danger stem comes with a phase, and the boss stem with the last.
        const sim::ActorLook& actor = row_or_blank(stage.actors, boss->entity);
        choose_music(actor.music, boss->phase >= actor.phase_names.size());
    } else if (const sim::EncounterLook* encounter =
                   row_of(stage.encounters, choreography.encounter)) {
        choose_music(encounter->music, encounter->kind == sim::EncounterKind::boss);
    }
    const std::string& named = row_or_blank(stage.room_looks, listener.room).ambience;
    const bool known = recipes->contains(ambience_name(named));
    if (!known && !named.empty()) {
        tell({"There is no ambience named " + named + "."});
    }
    set_loops(BedKind::ambience, {ambience_name(known ? named : default_place)});
}

void Audio::Parts::apply_gains() const {
    if (!speaker) {
        return;
    }
    StemGains music = paused ? StemGains{0.6F} : mood;
    music[sim::index_of(Stem::boss)] *= has_boss_stem ? 1.0F : 0.0F;
    for (float& gain : music) {
        gain *= amplitude_of(volumes.master_percent, volumes.music_percent);
    }
    speaker->set_gains(BedKind::music, music);
    speaker->set_gains(BedKind::ambience,
                       {amplitude_of(volumes.master_percent, volumes.ambience_percent)});
}

void Audio::Parts::follow_device() {
    if (speaker && !is_device_playing()) {
        speaker.reset();
        lacks_device = true;
        device_wait = first_device_wait;
        next_device_try = Clock::now() + device_wait;
        notices.emplace_back("The audio device is gone. Sound comes back when there is one.");
    }
    if (speaker || Clock::now() < next_device_try) {
        return;
    }
    std::string error;
    speaker = Speaker::open(error);
    if (!speaker) {
        device_wait = std::min(2 * device_wait, longest_device_wait);
        next_device_try = Clock::now() + device_wait;
        return;
    }
    lacks_device = false;
    speaker->set_recipes(recipes);
    for (const BedKind kind : {BedKind::music, BedKind::ambience}) {
        speaker->set_loops(kind, loops[static_cast<std::size_t>(kind)]);
    }
    apply_gains();
    notices.emplace_back("Sound is back.");
}

Audio::Audio(const std::string& assets_folder, AudioOutput output)
    : parts_(std::make_unique<Parts>()) {
    Recipes recipes;
    parts_->tell(mapped(read_recipe_folder(assets_folder + "/sounds", recipes), yaml::to_text));
    if (recipes.empty()) {
        parts_->tell({"There are no sounds in " + assets_folder + "/sounds."});
    }
    if (output == AudioOutput::device) {
        std::string error;
        parts_->speaker = Speaker::open(error);
        parts_->lacks_device = !parts_->speaker;
        if (parts_->lacks_device) {
            parts_->tell({"No audio device, so the game plays without sound (" + error + ")."});
        }
    }
    parts_->built_in = std::make_shared<const Recipes>(std::move(recipes));
    parts_->use(parts_->built_in);
}

Audio::~Audio() = default;

std::vector<std::string> Audio::poll_notices() {
    parts_->follow_device();
    return std::exchange(parts_->notices, {});
}

void Audio::set_volumes(const Volumes& volumes) {
    parts_->volumes = volumes;
    parts_->apply_gains();
}

void Audio::set_stage(const sim::Stage& stage) {
    Parts& parts = *parts_;
    yaml::Diagnostics mistakes;
    Recipes recipes = recipes_for(stage, *parts.built_in, mistakes);
    if (recipes != *parts.recipes) {
        parts.use(std::make_shared<const Recipes>(std::move(recipes)));
    }
    parts.stage = stage;
    settle_names(parts.stage, *parts.recipes);
    parts.tell(mapped(mistakes, yaml::to_text));
    for (const sim::Feedback& feedback : parts.stage.feedback) {
        if (!feedback.sound.empty() && !parts.recipes->contains(feedback.sound)) {
            parts.tell(
                {"The feedback contract asks for " + feedback.sound + ", which is no sound."});
        }
    }
    restart();
}

void Audio::report_unplayed(std::span<const std::string> more_music) {
    Parts& parts = *parts_;
    parts.tell(mapped(unplayed_recordings(parts.stage, *parts.built_in, *parts.recipes, more_music),
                      yaml::to_text));
}

void Audio::feed(const sim::Choreography& choreography, const Listener& listener) {
    Parts& parts = *parts_;
    parts.listener = listener;
    parts.played.clear();
    for (const sim::Cue& cue : choreography.cues) {
        if (!sound::is_false_alarm(cue, choreography) &&
            (cue.room != listener.room ||
             parts.chatter.lets_through(parts.stage, cue, choreography.tick))) {
            parts.play(calls_for(parts.stage, cue, choreography, listener), cue.id);
        }
        parts.play(parts.cries.of_cue(parts.stage, cue, choreography, listener), 0);
    }
    parts.play(parts.cries.entrances(parts.stage, choreography, listener), 0);
    if (choreography.tick > parts.stepped_at) {
        parts.stepped_at = choreography.tick;
        parts.play(footsteps(parts.stage, choreography, listener), 0);
    }
    parts.choose_loops(choreography);
    parts.mood = mood_of(choreography, listener);
    parts.apply_gains();
}

void Audio::restart() {
    parts_->played.clear();
    parts_->stepped_at = sim::long_ago;
    parts_->chatter = {};
    parts_->cries = {};
    if (parts_->speaker) {
        parts_->speaker->stop_effects();
    }
}

void Audio::preview(const sim::Cue& cue) {
    Listener beside = parts_->listener;
    beside.room = cue.room;
    parts_->played.clear();
    parts_->play(calls_for(parts_->stage, cue, {}, beside), cue.id);
}

void Audio::play(MenuSound sound) {
    parts_->played.clear();
    parts_->play({{"menu_" + std::string(sim::name_of(sound))}}, 0);
}

std::span<const Played> Audio::played() const {
    return parts_->played;
}

bool Audio::sounded(const sim::Cue& cue) const {
    return !is_muted() && std::ranges::count(parts_->played, cue.id, &Played::cue_id) > 0;
}

bool Audio::is_audible(std::string_view sound) const {
    const auto recipe = parts_->recipes->find(sound);
    return recipe != parts_->recipes->end() &&
           loudness_of(synthesise(*parts_->recipes, recipe->second)) * parts_->effects_gain() >=
               faintest_heard;
}

bool Audio::is_muted() const {
    return parts_->lacks_device || parts_->effects_gain() == 0;
}

const std::string& Audio::music() const {
    return parts_->piece;
}

void Audio::play_menu_music(MenuMusic piece) {
    parts_->choose_music(sim::name_of(piece), false);
    if (parts_->loops[static_cast<std::size_t>(BedKind::ambience)].empty()) {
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
