#include "ui/inspector/backend.h"

#include "ui/inspector/theme.h"

#include <SDL_clipboard.h>
#include <SDL_render.h>
#include <cmath>
#include <string>

namespace riposte::ui::inspector {
namespace {

// Latin, Greek and Cyrillic, then punctuation, arrows and the minus sign.
constexpr std::array<ImWchar, 11> glyph_ranges{0x20,   0x17f,  0x370,  0x45f,  0x2010, 0x2026,
                                               0x2190, 0x2193, 0x2212, 0x2212, 0};

ImFont* add_font(std::string_view file, float pixels) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    ImFontConfig config;
    // Glyphs on whole pixels are plain copies, which the software renderer draws far faster.
    config.OversampleH = 1;
    config.PixelSnapH = true;
    config.RasterizerMultiply = 1.15F;
    config.SizePixels = std::round(pixels);
    const std::string path = "/usr/share/fonts/opentype/inter/" + std::string(file);
    SDL_RWops* const readable = SDL_RWFromFile(path.c_str(), "rb");
    if (readable == nullptr) {
        return atlas.AddFontDefault(&config);
    }
    SDL_RWclose(readable);
    return atlas.AddFontFromFileTTF(path.c_str(), config.SizePixels, &config, glyph_ranges.data());
}

const char* read_clipboard(void* /*user*/) {
    static std::string kept;
    char* const text = SDL_GetClipboardText();
    kept = text != nullptr ? text : "";
    SDL_free(text);
    return kept.c_str();
}

void draw_list(SDL_Renderer* renderer, SDL_Texture* atlas, const ImDrawList& list) {
    constexpr int stride = sizeof(ImDrawVert);
    for (const ImDrawCmd& command : list.CmdBuffer) {
        const ImVec4& edges = command.ClipRect;
        const SDL_Rect clip{static_cast<int>(edges.x), static_cast<int>(edges.y),
                            static_cast<int>(edges.z - edges.x),
                            static_cast<int>(edges.w - edges.y)};
        if (clip.w <= 0 || clip.h <= 0) {
            continue;
        }
        SDL_RenderSetClipRect(renderer, &clip);
        if (command.UserCallback != nullptr) {
            command.UserCallback(&list, &command);
        } else if (command.ElemCount > 0) {
            const ImDrawVert* const first = list.VtxBuffer.Data + command.VtxOffset;
            SDL_RenderGeometryRaw(renderer, atlas, &first->pos.x, stride,
                                  reinterpret_cast<const SDL_Color*>(&first->col), stride,
                                  &first->uv.x, stride,
                                  list.VtxBuffer.Size - static_cast<int>(command.VtxOffset),
                                  list.IdxBuffer.Data + command.IdxOffset,
                                  static_cast<int>(command.ElemCount), sizeof(ImDrawIdx));
        }
    }
}

} // namespace

Backend::Backend(SDL_Renderer* renderer) : renderer_(renderer), context_(ImGui::CreateContext()) {
    ImGui::SetCurrentContext(context_);
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    io.GetClipboardTextFn = read_clipboard;
    io.SetClipboardTextFn = [](void*, const char* text) { SDL_SetClipboardText(text); };
}

Backend::~Backend() {
    drop_texture();
    ImGui::DestroyContext(context_);
}

void Backend::prepare(float scale) {
    ImGui::SetCurrentContext(context_);
    if (scale != scale_) {
        scale_ = scale;
        apply_theme(scale);
        load_fonts();
        drop_texture();
    }
    if (atlas_ == nullptr) {
        upload_fonts();
    }
}

void Backend::drop_texture() {
    if (atlas_ != nullptr) {
        SDL_DestroyTexture(atlas_);
        atlas_ = nullptr;
    }
}

void Backend::load_fonts() {
    ImGui::GetIO().Fonts->Clear();
    faces_ = {add_font("Inter-Regular.otf", 14 * scale_),
              add_font("Inter-SemiBold.otf", 14 * scale_),
              add_font("Inter-SemiBold.otf", 11 * scale_)};
}

void Backend::upload_fonts() {
    unsigned char* pixels = nullptr;
    int width = 0;
    int height = 0;
    ImGui::GetIO().Fonts->GetTexDataAsRGBA32(&pixels, &width, &height);
    atlas_ = SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, width,
                               height);
    // The atlas is white with alpha, so the order of its colour channels does not matter.
    SDL_UpdateTexture(atlas_, nullptr, pixels, 4 * width);
    SDL_SetTextureBlendMode(atlas_, SDL_BLENDMODE_BLEND);
}

void Backend::render() {
    ImGui::Render();
    const ImDrawData& data = *ImGui::GetDrawData();
    SDL_SetRenderDrawBlendMode(renderer_, SDL_BLENDMODE_BLEND);
    for (int list = 0; list < data.CmdListsCount; ++list) {
        draw_list(renderer_, atlas_, *data.CmdLists[list]);
    }
    SDL_RenderSetClipRect(renderer_, nullptr);
}

} // namespace riposte::ui::inspector
