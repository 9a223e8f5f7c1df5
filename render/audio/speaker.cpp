#include "render/audio/speaker.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <algorithm>
#include <cmath>
#include <utility>

namespace riposte::render::sound {
namespace {

constexpr int effect_channels = 32;
constexpr int buffer_frames = 512; // under 12 ms, so that a hit is heard on its frame
constexpr std::size_t effect_jobs = 2;

std::span<float> as_samples(Uint8* stream, int bytes) {
    return {reinterpret_cast<float*>(stream), static_cast<std::size_t>(bytes) / sizeof(float)};
}

Uint8 scaled(float share, int most) {
    return static_cast<Uint8>(
        std::lround(std::clamp(share, 0.0F, 1.0F) * static_cast<float>(most)));
}

} // namespace

struct Speaker::Effect {
    struct Take {
        std::once_flag made;
        Clip clip;
        Mix_Chunk chunk{};
    };
    Effect(SharedRecipes all, const Recipe& own) : recipes(std::move(all)), recipe(&own) {}

    SharedRecipes recipes;
    const Recipe* recipe;
    std::array<Take, takes_of_a_varied_sound> takes;
    int turn = 0;

    Mix_Chunk& chunk(int number, const std::stop_token& stop) {
        Take& take = takes.at(static_cast<std::size_t>(number));
        std::call_once(take.made, [&] {
            take.clip = synthesise(*recipes, *recipe, number, stop);
            take.chunk = {0, reinterpret_cast<Uint8*>(take.clip.data()),
                          static_cast<Uint32>(take.clip.size() * sizeof(float)), MIX_MAX_VOLUME};
        });
        return take.chunk;
    }
};

std::unique_ptr<Speaker> Speaker::open(std::string& error) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        error = SDL_GetError();
        return nullptr;
    }
    // Floats leave the sum unclipped until the limiter has seen it. SDL converts for the device.
    if (Mix_OpenAudioDevice(sample_rate, AUDIO_F32SYS, 2, buffer_frames, nullptr, 0) != 0) {
        error = SDL_GetError();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return nullptr;
    }
    return std::unique_ptr<Speaker>(new Speaker);
}

Speaker::Speaker() : worker_([this](const std::stop_token& stop) { work(stop); }) {
    Mix_AllocateChannels(effect_channels);
    Mix_SetPostMix(
        [](void* self, Uint8* stream, int bytes) {
            Speaker& speaker = *static_cast<Speaker*>(self);
            for (Bed& bed : speaker.beds_) {
                bed.add_to(as_samples(stream, bytes));
            }
            speaker.limiter_.apply(as_samples(stream, bytes));
        },
        this);
}

Speaker::~Speaker() {
    stop_effects();
    Mix_SetPostMix(nullptr, nullptr);
    Mix_CloseAudio();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Speaker::work(const std::stop_token& stop) {
    const auto first_waiting = [this] {
        return std::ranges::find_if(jobs_,
                                    [](const std::deque<Job>& jobs) { return !jobs.empty(); });
    };
    std::unique_lock lock(jobs_mutex_);
    while (jobs_waiting_.wait(lock, stop, [&] { return first_waiting() != jobs_.end(); }) &&
           !stop.stop_requested()) {
        std::deque<Job>& jobs = *first_waiting();
        const Job job = std::move(jobs.front());
        jobs.pop_front();
        lock.unlock();
        job(stop);
        lock.lock();
    }
}

void Speaker::queue(std::deque<Job>& jobs, std::deque<Job> fresh) {
    const std::scoped_lock lock(jobs_mutex_);
    jobs = std::move(fresh);
    jobs_waiting_.notify_one();
}

void Speaker::set_recipes(SharedRecipes recipes) {
    stop_effects(); // their samples are about to go
    recipes_ = std::move(recipes);
    const auto before = std::exchange(effects_, {});
    std::deque<Job> jobs;
    for (const auto& [name, recipe] : *recipes_) {
        if (recipe.loop_beats > 0) {
            continue;
        }
        // One with tracks may sound different all the same, since its instruments are other
        // recipes.
        const auto made = before.find(name);
        const bool same =
            made != before.end() && *made->second->recipe == recipe && recipe.tracks.empty();
        const auto effect = effects_[name] =
            same ? made->second : std::make_shared<Effect>(recipes_, recipe);
        jobs.emplace_back([effect](const std::stop_token& stop) {
            for (int take = 0; take < takes_of(*effect->recipe); ++take) {
                effect->chunk(take, stop);
            }
        });
    }
    queue(jobs_[effect_jobs], std::move(jobs));
}

void Speaker::play(const std::string& effect, float gain, float pan) {
    const auto found = effects_.find(effect);
    if (found == effects_.end() || gain <= 0) {
        return;
    }
    Effect& chosen = *found->second;
    chosen.turn = (chosen.turn + 1) % takes_of(*chosen.recipe);
    Mix_Chunk& chunk = chosen.chunk(chosen.turn, {});
    int channel = Mix_GroupAvailable(-1);
    if (channel < 0) {
        channel = std::max(0, Mix_GroupOldest(-1));
        Mix_HaltChannel(channel);
    }
    // The panner has twice the steps of the channel's volume, so each takes a part of the gain.
    const float root = std::sqrt(gain);
    const Balance balance = balance_at(pan);
    const float louder = std::max(balance.left, balance.right);
    Mix_Volume(channel, scaled(root, MIX_MAX_VOLUME));
    Mix_SetPanning(channel, scaled(root * balance.left / louder, 255),
                   scaled(root * balance.right / louder, 255));
    Mix_PlayChannel(channel, &chunk, 0);
}

void Speaker::stop_effects() {
    Mix_HaltChannel(-1);
}

void Speaker::set_loops(BedKind kind, std::vector<std::string> names) {
    const auto index = static_cast<std::size_t>(kind);
    const auto job = [&bed = beds_[index], recipes = recipes_,
                      names = std::move(names)](const std::stop_token& stop) {
        const auto first = names.empty() ? recipes->end() : recipes->find(names.front());
        if (first != recipes->end() && first->second.is_theme()) {
            auto theme = std::make_unique<Performer>(recipes, first->second);
            theme->rehearse(stop);
            if (!stop.stop_requested()) {
                bed.replace(first->first, std::move(theme));
            }
            return;
        }
        std::vector<Clip> loops;
        for (const std::string& name : names) {
            const auto found = recipes->find(name);
            loops.push_back(found == recipes->end() || stop.stop_requested()
                                ? Clip{}
                                : synthesise(*recipes, found->second, 0, stop));
        }
        bed.replace(std::move(loops));
    };
    queue(jobs_[index], {job});
}

void Speaker::set_gains(BedKind kind, const StemGains& gains) {
    beds_[static_cast<std::size_t>(kind)].set_gains(gains);
}

} // namespace riposte::render::sound
