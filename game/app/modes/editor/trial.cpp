#include "game/app/modes/editor/trial.h"

#include "game/lab/measure.h"
#include "game/lab/parallel.h"
#include "game/lab/statistics.h"
#include "sim/paths.h"
#include "sim/start.h"
#include "support/lists.h"
#include "support/platform.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <span>

namespace riposte::game {
namespace {

constexpr std::array swept_bots{BotKind::novice, BotKind::average, BotKind::expert};
constexpr std::size_t runs_a_bot = 60;

struct SweepStopped : std::exception {};

// Squares of 25 cm, or as large as keeps them to 80 along the room.
std::vector<sim::Box> squares_of_floor(const sim::Room& room) {
    const sim::Length side = std::max(sim::Length{250}, std::max(room.size.x, room.size.y) / 80);
    std::vector<sim::Box> squares;
    for (sim::Length y; y < room.size.y; y += side) {
        for (sim::Length x; x < room.size.x; x += side) {
            const sim::Box square{{x, y}, sim::Vec2{x + side, y + side}};
            if (on_floor(room, centre(square))) {
                squares.push_back(square);
            }
        }
    }
    return squares;
}

std::vector<sim::Vec2> entrances_to(const sim::Rules& rules, sim::RoomId room,
                                    sim::EncounterId encounter) {
    const sim::World world = sim::start_world(rules, {encounter});
    const sim::Fighter& player = *find_player(world, sim::PlayerId::at(0));
    std::vector<sim::Vec2> places;
    if (player.room == room) {
        places.push_back(player.position);
    }
    for (const sim::RoomId from : rules.encounters[encounter.index()].rooms) {
        if (contains(rules.rooms[from.index()].doors, room, &sim::Door::to)) {
            places.push_back(arrival_spot(rules, room, from));
        }
    }
    return places;
}

ui::SweepLine line_for(BotKind bot, std::span<BoutResult> results) {
    const auto runs = static_cast<int>(results.size());
    const auto wins = std::ranges::count(results, sim::Outcome::victory, &BoutResult::outcome);
    const Estimate rate = rate_of(static_cast<int>(wins), runs);
    std::ranges::sort(results, {}, [](const BoutResult& result) { return result.ticks.value; });
    const sim::Ticks median = results[results.size() / 2].ticks;
    double lost = 0;
    for (const BoutResult& result : results) {
        lost += result.health_lost_permille;
    }
    return {.bot = std::string(bot_name(bot)),
            .win_rate = rate.value,
            .low = rate.low,
            .high = rate.high,
            .median_seconds = median.value / double{sim::ticks_per_second},
            .health_lost = lost / runs / whole_permille};
}

} // namespace

std::vector<sim::Box> floor_out_of_reach(const sim::Rules& rules, sim::RoomId room,
                                         sim::EncounterId encounter) {
    if (rules.rooms[room.index()].obstacles.empty()) {
        return {};
    }
    const std::vector<sim::Box> squares = squares_of_floor(rules.rooms[room.index()]);
    std::vector<sim::Box> apart = squares;
    const auto take_reached = [&](std::vector<sim::Box>& from, sim::Vec2 place) {
        return std::erase_if(from, [&](sim::Box square) {
            return is_reachable(rules, room, place, centre(square));
        });
    };
    std::vector<sim::Vec2> entrances;
    if (encounter) {
        entrances = entrances_to(rules, room, encounter);
    } else {
        std::size_t largest = 0;
        for (std::vector<sim::Box> left = squares; left.size() > largest;) {
            const sim::Vec2 place = centre(left.back());
            left.pop_back();
            if (const std::size_t piece = take_reached(left, place) + 1; piece > largest) {
                largest = piece;
                entrances = {place};
            }
        }
    }
    for (const sim::Vec2 place : entrances) {
        take_reached(apart, place);
    }
    std::vector<sim::Box> strips;
    for (const sim::Box& square : apart) {
        if (!strips.empty() && strips.back().max == sim::Vec2{square.min.x, square.max.y}) {
            strips.back().max = square.max;
        } else {
            strips.push_back(square);
        }
    }
    return strips;
}

void BackgroundSweep::start(const SharedPack& pack, sim::EncounterId encounter) {
    stop();
    const std::string& id = pack->rules.encounters[encounter.index()].id;
    if (id != view_.encounter) {
        before_.clear();
    } else if (!view_.lines.empty()) {
        before_ = view_.lines;
    }
    constexpr std::size_t fights = swept_bots.size() * runs_a_bot;
    view_ = {.encounter = id, .total = fights};
    pack_hash_ = pack->hash;
    done_ = 0;
    lines_ = std::async(std::launch::async, [this, pack, encounter] {
        std::vector<BoutResult> results(fights);
        // One core is left to the window.
        const int jobs = std::max(1, static_cast<int>(usable_cores()) - 1);
        run_in_parallel(fights, {.jobs = jobs}, [&](std::size_t fight) {
            const Bout bout{pack, encounter, swept_bots.at(fight / runs_a_bot),
                            fight % runs_a_bot + 1};
            results[fight] = play_bout(bout, [this](const sim::Choreography& /*now*/) {
                if (stopping_) {
                    throw SweepStopped();
                }
            });
            ++done_;
        });
        std::vector<ui::SweepLine> lines;
        lines.reserve(swept_bots.size());
        for (const BotKind bot : swept_bots) {
            lines.push_back(
                line_for(bot, std::span(results).subspan(lines.size() * runs_a_bot, runs_a_bot)));
        }
        return lines;
    });
}

const ui::SweepView& BackgroundSweep::poll(const SharedPack& latest) {
    view_.done = done_;
    view_.is_stale = !latest || latest->hash != pack_hash_;
    if (lines_.valid() && lines_.wait_for(std::chrono::seconds{0}) == std::future_status::ready) {
        view_.lines = lines_.get();
        for (std::size_t bot = 0; bot < before_.size(); ++bot) {
            view_.lines[bot].win_rate_before = before_[bot].win_rate;
        }
    }
    return view_;
}

void BackgroundSweep::stop() {
    stopping_ = true;
    if (lines_.valid()) {
        lines_.wait();
        lines_ = {};
    }
    stopping_ = false;
}

} // namespace riposte::game
