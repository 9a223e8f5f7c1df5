// Hosting and joining.
#include "support/lists.h"
#include "ui/menus/company.h"
#include "ui/menus/pictures.h"
#include "ui/menus/settings_screen.h"
#include "ui/menus/text_entry.h"

#include <algorithm>

namespace riposte::ui {
namespace {

constexpr std::size_t longest_port = 5;
constexpr std::size_t longest_code = 64;
constexpr std::size_t longest_address = 253 + 1 + longest_port; // the longest name that DNS has

// Fills a page with rows, from the top down.
class Form {
public:
    Form(Page& page, MenuState& state, float top) : page_(page), state_(state), top_(top) {}

    void add(Dial shown, std::string_view help = {}) {
        page_.widgets.push_back(dial(std::move(shown), next_row()));
        page_.widgets.back().help = help;
    }

    void add(const TextField& field, std::string_view placeholder, std::string_view help = {}) {
        add_field(page_, state_, field, placeholder, next_row());
        page_.widgets.back().help = help;
    }

    // Its button, and under it why the last try failed or else what to expect.
    void finish(Choice choice, std::string about) {
        const Rect row = next_row();
        page_.widgets.push_back(
            button(std::move(choice), {row.x + 220, row.y + 6, row.width - 440, row.height}));
        const Rect below{row.x, row.bottom() + 26, row.width,
                         page_body.bottom() - row.bottom() - 26};

        page_.paint = [&net = state_.data.net, about = std::move(about), top = top_,
                       below](const Pen& pen) {
            const Type type{16, below.width, Align::centre};
            const float note = std::min(below.height, paragraph_height(pen, {plain(about)}, type));
            draw_dark_ground(pen, Rect{below.x, top, below.width, below.y + note - top}.inset(-10));
            if (net.busy) {
                draw_placard(
                    pen,
                    {icon_span("glyph_wait", colour::gold), plain("Calling " + net.address + "…")},
                    below.y, {17, 780});
            } else if (!net.error.empty()) {
                draw_placard(pen, {strong(net.error, colour::warning)}, below.y, {16, 780},
                             colour::warning);
            } else {
                write_paragraph(pen, {plain(about)}, below, type);
            }
        };
    }

private:
    [[nodiscard]] Rect next_row() const {
        return {220, top_ + 66 * real(page_.widgets.size()), 840, 58};
    }

    Page& page_;
    MenuState& state_;
    float top_;
};

void add_hosting_rows(Form& form, MenuState& state) {
    NetForm& net = state.data.net;
    for (const SettingRow& row : setting_rows()) {
        if (row.group == SettingGroup::hosting) {
            form.add(setting_dial(state, row), row.help);
        }
    }
    form.add({"Port", &net.host_port, Letters::digits, longest_port}, "The usual one",
             "A UDP port. Friends beyond your own network need it forwarded to this computer.");
    form.add({"Code", &net.host_code, Letters::any_but_space, longest_code}, "Made up for you",
             "Only those who give this code get in.");
}

struct WayToPlay {
    const char* name;
    const char* about;
    std::size_t figures;
};

void draw_way(const Pen& pen, const MenuData& data, const WayToPlay& way, Rect box, Look look) {
    const float x = box.centre().x;
    const float height = 50 + 66 * pen.zoom;
    const Rect sign{box.x + 20, box.bottom() - height, box.width - 40, height};
    for (std::size_t index = 0; index < way.figures && !data.worlds.empty(); ++index) {
        const sim::ActorLook& hero = data.worlds[index % data.worlds.size()].hero;
        draw_standing(pen, hero, {x + 150 * (real(index) - real(way.figures - 1) / 2), 535},
                      zoom_within(pen, hero, 2, 270), look == Look::focused ? "guard" : "idle",
                      x > page_body.centre().x ? Facing::left : Facing::right);
    }
    draw_face(pen, sign, look);
    write(pen, {named(way.name, ink_for(look))}, {x, sign.y + 10 + 16 * pen.zoom},
          {28, sign.width - 40, Align::centre});
    const float top = sign.y + 14 + 32 * pen.zoom;
    write_paragraph(pen, {plain(way.about)},
                    {sign.x + 20, top, sign.width - 40, sign.bottom() - top - 8},
                    {.size = 15, .align = Align::centre}, 0.4F);
}

} // namespace

Page coop_page(MenuState& state) {
    Page page{.heading = "Co-op", .subheading = "Up to four, and anyone may come or go mid-fight"};
    const auto add_way = [&](WayToPlay way, Screen screen, float x) {
        const auto paint = [&data = state.data, way](const Pen& pen, Rect box, Look look) {
            draw_way(pen, data, way, box, look);
        };
        const auto press = [&state, screen] {
            state.data.net.error.clear();
            go_to(state, screen);
        };
        page.widgets.push_back({way.name, {x, 240, 564, page_body.bottom() - 240}, paint, press});
    };
    add_way({"Host a fight",
             "Pick a fight, then give your friends your address and the code. A run is hosted from "
             "The Gauntlet.",
             3},
            Screen::host, page_body.x);
    add_way({"Join a friend",
             "Type their address and code. You arrive watching, and join when you like.", 1},
            Screen::join, page_body.right() - 564);
    page.paint = [](const Pen& pen) {
        draw_placard(pen,
                     {strong("On one couch:  ", colour::gold),
                      plain("start any fight, and press a button on another gamepad to walk in.")},
                     112, {17, 1080});
    };
    return page;
}

Page host_page(MenuState& state) {
    const std::vector<WorldCard>& worlds = state.data.worlds;
    Page page{.heading = "Host a fight"};
    if (state.world >= worlds.size() || worlds[state.world].encounters.empty()) {
        const auto playable = std::ranges::find_if(
            worlds, [](const WorldCard& world) { return !world.encounters.empty(); });
        if (playable == worlds.end()) {
            return {.heading = "There is no fight to host"};
        }
        state.world = static_cast<std::size_t>(playable - worlds.begin());
    }
    const WorldCard& world = worlds[state.world];
    state.hosted_encounter = std::min(state.hosted_encounter, world.encounters.size() - 1);
    const auto turn_world = [&state, &worlds](int way) {
        do {
            state.world = cycled(state.world, way, worlds.size());
        } while (worlds[state.world].encounters.empty());
        state.hosted_encounter = 0;
    };
    const auto turn_fight = [&state, &world](int way) {
        state.hosted_encounter = cycled(state.hosted_encounter, way, world.encounters.size());
    };
    const request::Host host{{state.world, sim::EncounterId::at(state.hosted_encounter)}};
    Form form(page, state, page_body.y + 6);
    form.add(Dial{"World", world.name, {}, turn_world});
    form.add(Dial{"Fight", world.encounters[state.hosted_encounter].name, {}, turn_fight});
    add_hosting_rows(form, state);
    form.finish(asking(state, "Start hosting", host),
                state.settings.host_reach == HostReach::network
                    ? "The fight opens paused, and shows your address and the code. Nothing is "
                      "announced on the network: friends need both."
                    : "The fight opens paused. Another window on this computer can join it at "
                      "127.0.0.1.");
    return page;
}

Page invite_page(MenuState& state) {
    Page page{.heading = "Invite friends"};
    if (const std::optional<Invitation>& invitation = state.data.fight.invitation) {
        const Rect body = add_bottom_buttons(
            page, state, {{"To the run", [&state] { start_at(state, Screen::run); }}});
        page.paint = [&invitation = *invitation, body](const Pen& pen) {
            const std::string here = joined(invitation.friends, ", ");
            draw_plate(pen, body);
            draw_invitation(pen, invitation,
                            {strong(here.empty() ? "" : "Here: " + here + ". ", colour::gold),
                             plain("Friends choose Co-op, then Join a friend. They can come at any "
                                   "time, and get the picks that they have missed.")},
                            body.grown({-150, -20}));
        };
        return page;
    }
    Form form(page, state, page_body.y + 64);
    add_hosting_rows(form, state);
    form.finish(asking(state, "Start hosting", request::HostRun{}),
                "Up to three friends can join this run, each with a hero of their own. It is saved "
                "on this computer.");
    return page;
}

Page join_page(MenuState& state) {
    NetForm& net = state.data.net;
    Page page{.heading = "Join a friend"};
    Form form(page, state, page_body.y + 64);
    form.add({"Address", &net.address, Letters::address, longest_address}, "Such as 192.168.1.20",
             "The host's name or address, with :PORT after it if they changed the port.");
    form.add({"Code", &net.code, Letters::any_but_space, longest_code},
             "Shown on the host's screen");
    form.add({"Your name", &state.settings.player_name, Letters::any, longest_player_name},
             "If you like", "The host and the other players see it.");
    const auto join = [&state, &net] {
        net.error = net.address.empty() ? "Type the host's address first." : "";
        net.address.empty() ? play_sound(state, render::MenuSound::denied)
                            : ask_for(state, request::Join{});
    };
    if (net.busy) {
        page.back = asker(state, request::CancelJoin{});
    }
    form.finish(net.busy ? Choice{"Cancel", page.back} : Choice{"Join", join},
                "You arrive watching, far from the fight, and nobody can strike you until you join "
                "in. The host sends the world, so you need no copy of it.");
    return page;
}

} // namespace riposte::ui
