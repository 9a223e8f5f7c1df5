#include "ui/inspector/history.h"

namespace riposte::ui::inspector {
namespace {

constexpr std::size_t most_ticks = 250'000;
constexpr std::size_t most_cues = 400'000;
constexpr std::size_t most_blows = 50'000;
constexpr std::size_t most_triggers = 50'000;
constexpr std::size_t most_of_a_track = 8'000; // about an hour of one fighter

template <class Item> bool drop_oldest(std::deque<Item>& list, std::size_t most) {
    if (list.size() <= most) {
        return false;
    }
    list.erase(list.begin(),
               list.begin() + static_cast<std::ptrdiff_t>(list.size() - most + most / 8));
    return true;
}

template <class Item> void drop_after(std::deque<Item>& list, sim::Ticks tick) {
    list.resize(count_through(list, tick));
}

void cut_after(std::deque<Stretch>& stretches, sim::Ticks tick) {
    while (!stretches.empty() && stretches.back().from > tick) {
        stretches.pop_back();
    }
    if (!stretches.empty()) {
        stretches.back().until = std::min(stretches.back().until, tick + sim::Ticks{1});
    }
}

void extend(std::deque<Stretch>& stretches, const Stretch& next) {
    if (!stretches.empty()) {
        Stretch& last = stretches.back();
        if (last.until == next.from && last.state == next.state && last.activity == next.activity &&
            last.action == next.action) {
            last.until = next.until;
            return;
        }
    }
    stretches.push_back(next);
    drop_oldest(stretches, most_of_a_track);
}

MeterState meter_state_of(const sim::Figure& figure) {
    switch (figure.activity) {
    case sim::Activity::windup:
        return MeterState::windup;
    case sim::Activity::guard:
    case sim::Activity::brace:
        return MeterState::held;
    case sim::Activity::flinch:
        return MeterState::stunned;
    case sim::Activity::idle:
        return figure.states.has(sim::State::staggered) ? MeterState::stunned : MeterState::idle;
    case sim::Activity::dash:
        return figure.invulnerable ? MeterState::iframes : MeterState::recovery;
    default:
        return MeterState::recovery;
    }
}

} // namespace

void History::record(const sim::Choreography& choreography, const sim::Trace& trace,
                     std::uint64_t hash) {
    const sim::Ticks tick = choreography.tick;
    if (last_tick_ && tick <= *last_tick_) {
        forget_after(tick - sim::Ticks{1});
    }
    last_tick_ = tick;
    stamps_.push_back({tick, hash});
    drop_oldest(stamps_, most_ticks);
    std::vector<sim::FighterId> striking;
    for (const sim::Cue& cue : choreography.cues) {
        cues_.push_back(cue);
        if (cue.kind() == sim::CueKind::swing) {
            striking.push_back(cue.source);
        }
    }
    for (const sim::Figure& figure : choreography.figures) {
        if (figure.presence != sim::Presence::fighting) {
            continue;
        }
        Track& track = tracks_[figure.id.number()];
        const Stretch now{.from = tick, .until = tick + sim::Ticks{1}};
        const bool strikes = std::ranges::count(striking, figure.id) > 0;
        if (const MeterState state = strikes ? MeterState::active : meter_state_of(figure);
            state != MeterState::idle) {
            extend(track.meter,
                   {now.from, now.until, state, figure.activity, figure.action, figure.maneuver});
        }
        if (figure.invulnerable) {
            extend(track.invulnerable, now);
        }
        if (figure.buffered != sim::Action::none) {
            extend(track.buffered,
                   {.from = now.from, .until = now.until, .action = figure.buffered});
        }
    }
    for (const sim::Decision& decision : trace.decisions) {
        keep(decision);
    }
    blows_.insert(blows_.end(), trace.blows.begin(), trace.blows.end());
    edition_ += drop_oldest(cues_, most_cues) ? 1 : 0;
    drop_oldest(blows_, most_blows);
    triggers_.insert(triggers_.end(), trace.triggers.begin(), trace.triggers.end());
    drop_oldest(triggers_, most_triggers);
}

void History::forget_after(sim::Ticks tick) {
    if (!last_tick_ || tick >= *last_tick_) {
        return;
    }
    last_tick_ = tick < sim::Ticks{0} ? std::nullopt : std::optional(tick);
    ++edition_;
    drop_after(stamps_, tick);
    drop_after(cues_, tick);
    drop_after(blows_, tick);
    drop_after(triggers_, tick);
    for (auto& [number, track] : tracks_) {
        cut_after(track.meter, tick);
        cut_after(track.invulnerable, tick);
        cut_after(track.buffered, tick);
        drop_after(track.choices, tick);
    }
    if (!last_tick_) {
        tracks_.clear();
    }
}

std::optional<std::uint64_t> History::hash_at(sim::Ticks tick) const {
    const std::size_t count = count_through(stamps_, tick);
    if (count == 0 || stamps_[count - 1].tick != tick) {
        return std::nullopt;
    }
    return stamps_[count - 1].hash;
}

const Track& History::track(sim::FighterId fighter) const {
    static const Track nothing;
    const auto found = tracks_.find(fighter.number());
    return found == tracks_.end() ? nothing : found->second;
}

std::uint16_t History::word_for(std::string_view text) {
    if (const auto found = word_places_.find(text); found != word_places_.end()) {
        return found->second;
    }
    const auto place = static_cast<std::uint16_t>(words_.size());
    word_places_.emplace(words_.emplace_back(text), place);
    return place;
}

void History::keep(const sim::Decision& decision) {
    Choice choice{.tick = decision.tick, .entity = decision.entity, .chosen = decision.chosen};
    for (const sim::IntentScore& score : decision.scores) {
        choice.options.at(sim::index_of(score.intent)) = {score.score, score.target, score.maneuver,
                                                          word_for(score.not_offered)};
        for (const sim::Contribution& part : score.contributions) {
            choice.parts.push_back(
                {part.value, part.bias, word_for(part.name), score.intent, part.dimension});
        }
    }
    choice.parts.shrink_to_fit();
    std::deque<Choice>& choices = tracks_[decision.fighter.number()].choices;
    choices.push_back(std::move(choice));
    drop_oldest(choices, most_of_a_track);
}

sim::Decision History::decision(const Choice& choice) const {
    sim::Decision whole{.tick = choice.tick, .entity = choice.entity, .chosen = choice.chosen};
    for (std::size_t index = 0; index < choice.options.size(); ++index) {
        const Choice::Option& option = choice.options[index];
        whole.scores[index] = {static_cast<sim::Intent>(index), option.score, option.target,
                               option.maneuver, words_[option.refusal_word]};
    }
    for (const Choice::Part& part : choice.parts) {
        whole.scores[sim::index_of(part.intent)].contributions.push_back(
            {words_[part.word], part.dimension, part.value, part.bias});
    }
    return whole;
}

} // namespace riposte::ui::inspector
