// Hands SDL's events to Dear ImGui no faster than it can see them, so a quick click is not lost.
#pragma once

#include <SDL_events.h>
#include <deque>
#include <vector>

namespace riposte::ui::inspector {

class InputQueue {
public:
    void push(const SDL_Event& event); // a mouse position in it is already in pixels
    void release_all();
    // Before each frame, with the context current. Returns the keys that go down on this frame.
    std::vector<SDL_KeyboardEvent> deliver();

private:
    std::deque<SDL_Event> waiting_;
};

} // namespace riposte::ui::inspector
