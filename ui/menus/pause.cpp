// The pause screen.
#include "support/lists.h"
#include "ui/menus/company.h"
#include "ui/menus/pictures.h"

#include <algorithm>

namespace riposte::ui {
namespace {

const char* pause_heading(const FightInfo& fight) {
    if (fight.waits_for_host) {
        return "Waiting for the host";
    }
    return fight.runs_on ? "The fight goes on" : "Paused";
}

std::vector<Choice> pause_choices(MenuState& state, const std::function<void()>& resume) {
    const FightInfo& fight = state.data.fight;
    std::vector<Choice> choices{
        {"Resume", resume,
         fight.waits_for_host ? "The host has paused. You go in as soon as they resume." : ""},
        leading_to(state, "Fighters", Screen::fighters, "Anyone's numbers, states and odds."),
        leading_to(state, "How to fight", Screen::guide, "What each action, tell and state means."),
        leading_to(state, "Settings", Screen::settings)};
    if (fight.now != nullptr && !fight.now->badges.empty()) {
        choices.insert(choices.begin() + 2, leading_to(state, "Statuses", Screen::statuses,
                                                       "What each badge in this fight does."));
    }
    if (fight.can_retry) {
        choices.push_back(
            asking(state, "Retry", request::Retry{}, "From the start of this fight."));
    }
    if (fight.in_run) {
        choices.insert(choices.begin() + 1, leading_to(state, "Your build", Screen::build));
    }
    if (fight.in_run && !fight.is_guest) {
        if (contains(state.data.gauntlet.party, true, &BuildShown::away)) {
            choices.push_back(leading_to(state, "Add a player", Screen::enlist,
                                         "A friend on this couch takes their hero back."));
        }
        if (!fight.invitation) {
            choices.push_back(
                leading_to(state, "Invite friends", Screen::invite, "Over the network."));
        }
        choices.push_back(giving_up(state));
    } else if (fight.invitation) {
        choices.push_back(picking_another_fight(state));
    }
    choices.push_back(
        leaving(state, fight.in_run && !fight.is_guest ? "Save and leave" : "Leave the fight",
                request::Leave{}));
    choices.push_back(leaving(state, "Quit the game", request::Quit{}));
    return choices;
}

} // namespace

Page pause_page(MenuState& state) {
    const FightInfo& fight = state.data.fight;
    Page page{.heading = pause_heading(fight), .veil = Veil::left_side};
    page.back = [&state] {
        state.visits.clear();
        ask_for(state, request::Resume{});
    };
    std::string goal;
    if (fight.stage != nullptr && fight.now != nullptr) {
        const sim::EncounterLook& encounter =
            row_or_blank(fight.stage->encounters, fight.now->encounter);
        page.subheading = encounter.name;
        goal = encounter.goal;
    }
    std::vector<Choice> choices = pause_choices(state, page.back);
    const float height = std::min(page_body.height - 40, 68 * real(choices.size()));
    add_menu_column(page, state, std::move(choices),
                    {page_body.x + 18, page_body.centre().y - height / 2, 360, height});
    page.paint = [&fight, goal, prompts = prompts_of(state)](const Pen& pen) {
        // The fight stays in view beside the plate, which grows for an invitation or large text.
        const Point size = fight.invitation ? Point{740, page_body.height}
                                            : Point{260 + 300 * pen.zoom, 190 + 225 * pen.zoom};
        const Rect box{page_body.right() - size.x, page_body.bottom() - size.y, size.x, size.y};
        draw_plate(pen, box);
        const float used = write_paragraph(pen, {{goal, colour::gold, Font::italic}},
                                           {box.x + 30, box.y + 18, box.width - 60, 70},
                                           {.size = 22, .align = Align::centre});
        const Rect below{box.x + 12, box.y + used + 24, box.width - 24, box.height - used - 40};
        if (fight.invitation) {
            draw_invitation(pen, *fight.invitation,
                            arrivals_phrase(*fight.invitation, fight.runs_on), below.inset(14));
        } else {
            draw_counter_cycle(pen, below, prompts);
        }
    };
    return page;
}

} // namespace riposte::ui
