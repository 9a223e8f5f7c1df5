// The code that lets a friend in, and the slowing of those who guess at it.
#pragma once

#include "game/net/protocol.h"

#include <map>
#include <optional>

namespace riposte::game {

// Letter case, spaces and dashes do not count. Throws BadInput if it is too long.
std::string plain_join_code(std::string_view typed);

// Decides whether a caller may come in. After a few wrong codes a machine must wait, twice as long
// each time, before it is heard again.
class Doorkeeper {
public:
    // An empty code asks for a random one. Throws BadInput for one that nobody could give.
    explicit Doorkeeper(std::string_view code);

    // Nothing for one who may come in.
    std::optional<Farewell> refusal_for(const Hello& hello, std::uint32_t machine,
                                        double now_seconds);
    [[nodiscard]] const std::string& code() const { return code_; }

private:
    struct Guesser {
        int wrong = 0;
        double free_at = 0;
    };
    void note_wrong_guess(std::uint32_t machine, double now_seconds);

    std::string code_;
    std::map<std::uint32_t, Guesser> guessers_;
};

} // namespace riposte::game
