// Text for a field: typed, pasted, or composed with an input method.
#pragma once

#include <optional>
#include <string>

union SDL_Event;

namespace riposte::game {

class Typing {
public:
    // Give it every event. Returns the text that the event enters, while text input is on.
    std::optional<std::string> read(const SDL_Event& event);
    // What the input method is making up, and has not entered yet.
    [[nodiscard]] std::string composing() const;

private:
    std::string composing_;
    bool control_down_ = false;
};

} // namespace riposte::game
