#include "ui/inspector/backend.h"

#include "render/raster/fonts.h"
#include "ui/inspector/theme.h"
#include "ui/inspector/versions.h"

#include <SDL_render.h>
#include <cmath>
#include <span>

namespace riposte::ui::inspector {
namespace {

// Latin, Greek and Cyrillic, then punctuation, arrows and the minus sign. The canvas draws any
// text that has other letters.
constexpr std::array<ImWchar, 11> glyph_ranges{0x20,   0x17f,  0x370,  0x45f,  0x2010, 0x2026,
                                               0x2190, 0x2193, 0x2212, 0x2212, 0};

ImFont* add_font(render::Font font, float pixels) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    ImFontConfig config;
    // Glyphs on whole pixels are plain copies, which the software renderer draws far faster.
    config.OversampleH = 1;
    config.PixelSnapH = true;
    config.RasterizerMultiply = 1.15F;
    config.SizePixels = std::round(pixels);
    return atlas.AddFontFromFileTTF(render::font_path(font).c_str(), config.SizePixels, &config,
                                    glyph_ranges.data());
}

// The triangles of one ImGui command, some of which are drawn at a time.
struct Mesh {
    const ImDrawVert* vertices;
    int vertex_count;
    std::span<const ImDrawIdx> indices;
};

void draw_triangles(SDL_Renderer* renderer, SDL_Texture* atlas, const Mesh& mesh, std::size_t first,
                    std::size_t end) {
    constexpr int stride = sizeof(ImDrawVert);
    if (first < end) {
        SDL_RenderGeometryRaw(renderer, atlas, &mesh.vertices->pos.x, stride,
                              reinterpret_cast<const SDL_Color*>(&mesh.vertices->col), stride,
                              &mesh.vertices->uv.x, stride, mesh.vertex_count, &mesh.indices[first],
                              static_cast<int>(end - first), sizeof(ImDrawIdx));
    }
}

// ImGui writes a box as corners 0 1 2 0 2 3, clockwise from the top left.
constexpr std::size_t indices_a_box = 6;

bool is_opaque_box(const Mesh& mesh, std::size_t at) {
    if (at + indices_a_box > mesh.indices.size()) {
        return false;
    }
    const ImDrawIdx* const index = &mesh.indices[at];
    if (index[3] != index[0] || index[4] != index[2]) {
        return false;
    }
    const ImDrawVert& a = mesh.vertices[index[0]];
    const ImDrawVert& b = mesh.vertices[index[1]];
    const ImDrawVert& c = mesh.vertices[index[2]];
    const ImDrawVert& d = mesh.vertices[index[5]];
    return (a.col & IM_COL32_A_MASK) == IM_COL32_A_MASK && a.col == b.col && a.col == c.col &&
           a.col == d.col && a.uv.x == c.uv.x && a.pos.y == b.pos.y && b.pos.x == c.pos.x &&
           c.pos.y == d.pos.y && d.pos.x == a.pos.x && a.pos.x < c.pos.x && a.pos.y < c.pos.y;
}

void fill_box(SDL_Renderer* renderer, const ImDrawVert& least, const ImDrawVert& most) {
    const SDL_FRect box{least.pos.x, least.pos.y, most.pos.x - least.pos.x,
                        most.pos.y - least.pos.y};
    const render::Rgba colour = rgba_of(least.col);
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_NONE);
    SDL_SetRenderDrawColor(renderer, colour.red, colour.green, colour.blue, colour.alpha);
    SDL_RenderFillRectF(renderer, &box);
}

// Most of the panels' area is opaque boxes, which SDL's software renderer would blend pixel by
// pixel.
void draw_mesh(SDL_Renderer* renderer, SDL_Texture* atlas, const Mesh& mesh) {
    std::size_t drawn = 0;
    for (std::size_t at = 0; at < mesh.indices.size();) {
        if (!is_opaque_box(mesh, at)) {
            at += 3;
            continue;
        }
        draw_triangles(renderer, atlas, mesh, drawn, at);
        fill_box(renderer, mesh.vertices[mesh.indices[at]], mesh.vertices[mesh.indices[at + 2]]);
        drawn = at += indices_a_box;
    }
    draw_triangles(renderer, atlas, mesh, drawn, mesh.indices.size());
}

void draw_list(SDL_Renderer* renderer, SDL_Texture* atlas, const ImDrawList& list) {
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
        } else {
            draw_mesh(renderer, atlas,
                      {list.VtxBuffer.Data + command.VtxOffset,
                       list.VtxBuffer.Size - static_cast<int>(command.VtxOffset),
                       {list.IdxBuffer.Data + command.IdxOffset, command.ElemCount}});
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
    configure_input();
}

Backend::~Backend() {
    drop_texture();
    ImGui::DestroyContext(context_);
}

void Backend::prepare(float scale) {
    ImGui::SetCurrentContext(context_);
    if (scale != scale_) {
        scale_ = scale;
        ImGui::GetIO().Fonts->Clear();
        faces_ = {add_font(render::Font::regular, 14 * scale),
                  add_font(render::Font::bold, 14 * scale),
                  add_font(render::Font::bold, 11 * scale)};
        apply_theme(scale); // last, since clearing the fonts writes their old size into the style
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
    for (int list = 0; list < data.CmdListsCount; ++list) {
        draw_list(renderer_, atlas_, *data.CmdLists[list]);
    }
    SDL_RenderSetClipRect(renderer_, nullptr);
}

} // namespace riposte::ui::inspector
