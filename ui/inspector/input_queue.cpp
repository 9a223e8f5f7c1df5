#include "ui/inspector/input_queue.h"

#include "ui/inspector/versions.h"
#include "ui/shortcuts.h"

#include <imgui.h>
#include <utility>

namespace riposte::ui::inspector {
namespace {

constexpr std::pair<SDL_Keycode, ImGuiKey> editing_keys[] = {{SDLK_TAB, ImGuiKey_Tab},
                                                             {SDLK_LEFT, ImGuiKey_LeftArrow},
                                                             {SDLK_RIGHT, ImGuiKey_RightArrow},
                                                             {SDLK_HOME, ImGuiKey_Home},
                                                             {SDLK_END, ImGuiKey_End},
                                                             {SDLK_DELETE, ImGuiKey_Delete},
                                                             {SDLK_BACKSPACE, ImGuiKey_Backspace},
                                                             {SDLK_RETURN, ImGuiKey_Enter},
                                                             {SDLK_KP_ENTER, ImGuiKey_Enter},
                                                             {SDLK_ESCAPE, ImGuiKey_Escape},
                                                             {SDLK_a, ImGuiKey_A},
                                                             {SDLK_c, ImGuiKey_C},
                                                             {SDLK_v, ImGuiKey_V},
                                                             {SDLK_x, ImGuiKey_X},
                                                             {SDLK_z, ImGuiKey_Z}};

// Returns whether a key went down or up that ImGui must see for a whole frame.
bool deliver_key(const SDL_KeyboardEvent& event) {
    set_modifiers((event.keysym.mod & KMOD_CTRL) != 0, (event.keysym.mod & KMOD_SHIFT) != 0);
    for (const auto& [code, key] : editing_keys) {
        if (code == shortcut_key(event.keysym) && event.repeat == 0) {
            set_key(key, event.type == SDL_KEYDOWN);
            return true;
        }
    }
    return false;
}

void release_keys() {
    set_modifiers(false, false);
    for (const auto& [code, key] : editing_keys) {
        set_key(key, false);
    }
}

bool move_pointer(ImGuiIO& io, int x, int y) {
    const ImVec2 before = io.MousePos;
    io.MousePos = {static_cast<float>(x), static_cast<float>(y)};
    return before.x != io.MousePos.x || before.y != io.MousePos.y;
}

} // namespace

void InputQueue::push(const SDL_Event& event) {
    if (event.type == SDL_MOUSEMOTION && !waiting_.empty() &&
        waiting_.back().type == SDL_MOUSEMOTION) {
        waiting_.pop_back();
    }
    waiting_.push_back(event);
}

void InputQueue::release_all() {
    SDL_Event event{};
    event.type = SDL_WINDOWEVENT;
    waiting_ = {event};
}

std::vector<SDL_KeyboardEvent> InputQueue::deliver() {
    std::vector<SDL_KeyboardEvent> pressed;
    ImGuiIO& io = ImGui::GetIO();
    bool moved = false;
    bool typed = false;
    for (bool frame_full = false; !frame_full && !waiting_.empty(); waiting_.pop_front()) {
        const SDL_Event& event = waiting_.front();
        switch (event.type) {
        case SDL_MOUSEMOTION:
            moved = move_pointer(io, event.motion.x, event.motion.y) || moved;
            break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            // A control takes a click only once it has been hovered for a frame.
            if (move_pointer(io, event.button.x, event.button.y) || moved) {
                return pressed;
            }
            if (event.button.button <= SDL_BUTTON_RIGHT) { // the middle one counts as the right
                io.MouseDown[event.button.button == SDL_BUTTON_LEFT ? 0 : 1] =
                    event.type == SDL_MOUSEBUTTONDOWN;
                frame_full = true;
            }
            break;
        case SDL_MOUSEWHEEL:
            io.MouseWheel += static_cast<float>(event.wheel.y);
            break;
        case SDL_TEXTINPUT:
            io.AddInputCharactersUTF8(event.text.text);
            typed = true;
            break;
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            if (typed) {
                return pressed;
            }
            frame_full = deliver_key(event.key);
            if (event.type == SDL_KEYDOWN) {
                pressed.push_back(event.key);
                frame_full = true;
            }
            break;
        default:
            release_keys();
            io.MouseDown[0] = io.MouseDown[1] = false;
            frame_full = true;
        }
    }
    return pressed;
}

} // namespace riposte::ui::inspector
