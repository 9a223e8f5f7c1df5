#include "ui/inspector/input_queue.h"

#include "ui/shortcuts.h"

#include <algorithm>
#include <imgui.h>
#include <iterator>
#include <optional>

namespace riposte::ui::inspector {
namespace {

// ImGui 1.86 knows a key by an index of our choosing; its own enum serves.
std::optional<ImGuiKey> editing_key(SDL_Keycode key) {
    constexpr std::pair<SDL_Keycode, ImGuiKey> keys[] = {{SDLK_TAB, ImGuiKey_Tab},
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
    for (const auto& [code, known] : keys) {
        if (code == key) {
            return known;
        }
    }
    return std::nullopt;
}

// Returns whether a key went down or up that ImGui must see for a whole frame.
bool deliver_key(ImGuiIO& io, const SDL_KeyboardEvent& event) {
    io.KeyCtrl = (event.keysym.mod & KMOD_CTRL) != 0;
    io.KeyShift = (event.keysym.mod & KMOD_SHIFT) != 0;
    const std::optional<ImGuiKey> key = editing_key(shortcut_key(event.keysym));
    if (!key || event.repeat != 0) {
        return false;
    }
    io.KeyMap[*key] = *key;
    io.KeysDown[*key] = event.type == SDL_KEYDOWN;
    return true;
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

void InputQueue::deliver() {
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
                return;
            }
            if (event.button.button == SDL_BUTTON_LEFT) {
                io.MouseDown[0] = event.type == SDL_MOUSEBUTTONDOWN;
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
                return;
            }
            frame_full = deliver_key(io, event.key);
            break;
        default:
            std::fill(std::begin(io.KeysDown), std::end(io.KeysDown), false);
            io.MouseDown[0] = io.KeyCtrl = io.KeyShift = false;
            frame_full = true;
        }
    }
}

} // namespace riposte::ui::inspector
