#include "game/net/join_code.h"

#include "sim/rules/rules.h"
#include "support/error.h"
#include "support/version.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <random>

namespace riposte::game {
namespace {

constexpr std::size_t random_code_letters = 6;
constexpr int free_guesses = 3;
constexpr double max_wait_seconds = 60;
constexpr std::size_t max_guessers = 4096;

std::string new_join_code() {
    constexpr std::string_view letters = "ACDEFGHJKMNPQRTUVWXY34679"; // no two look alike
    std::random_device entropy;
    std::string code(random_code_letters, ' ');
    for (char& letter : code) {
        letter = letters[entropy() % letters.size()];
    }
    return code;
}

} // namespace

std::string plain_join_code(std::string_view typed) {
    std::string code;
    for (const char letter : typed) {
        if (std::string_view(" -\t\r\n").find(letter) == std::string_view::npos) {
            code += letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
        }
    }
    if (code.size() > max_code_bytes) {
        throw BadInput("a join code has at most " + std::to_string(max_code_bytes) + " letters");
    }
    return code;
}

Doorkeeper::Doorkeeper(std::string_view code)
    : code_(code.empty() ? new_join_code() : plain_join_code(code)) {
    if (code_.empty()) {
        throw BadInput("a join code needs more than spaces and dashes");
    }
}

std::optional<Farewell> Doorkeeper::refusal_for(const Hello& hello, std::uint32_t machine,
                                                double now_seconds) {
    if (hello.protocol != protocol_version || hello.rules_version != sim::rules_version) {
        return Farewell{FarewellReason::other_version,
                        fmt::format("{} (rules_version {})", game_version(), sim::rules_version)};
    }
    const auto guesser = guessers_.find(machine);
    if (guesser != guessers_.end() && guesser->second.free_at > now_seconds) {
        return Farewell{FarewellReason::too_many_guesses,
                        fmt::format("{}", std::ceil(guesser->second.free_at - now_seconds))};
    }
    if (hello.code != code_) {
        note_wrong_guess(machine, now_seconds);
        return Farewell{FarewellReason::wrong_code};
    }
    return std::nullopt;
}

void Doorkeeper::note_wrong_guess(std::uint32_t machine, double now_seconds) {
    if (guessers_.size() >= max_guessers && !guessers_.contains(machine)) {
        guessers_.erase(
            std::min_element(guessers_.begin(), guessers_.end(), [](const auto& a, const auto& b) {
                return a.second.free_at < b.second.free_at;
            }));
    }
    Guesser& guesser = guessers_[machine];
    const int over = ++guesser.wrong - free_guesses;
    guesser.free_at = now_seconds + (over > 0 ? std::min(std::exp2(over), max_wait_seconds) : 0);
}

} // namespace riposte::game
