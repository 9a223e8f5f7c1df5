// What a study's runs add up to.
#pragma once

#include "game/gauntlet/study/study.h"
#include "game/lab/statistics.h"

namespace riposte::game::gauntlet {

// So many of so many.
struct Share {
    int part = 0;
    int whole = 0;

    [[nodiscard]] Estimate rate() const {
        return whole == 0 ? Estimate{0, 0, 1} : rate_of(part, whole);
    }
    void add(bool counts) {
        part += counts ? 1 : 0;
        ++whole;
    }
};

struct HeroFigures {
    std::string id;
    Share wins;
    std::vector<std::pair<std::string, double>> actions; // each one's share of its presses
};

struct PickFigures {
    std::string id;
    Share picks; // of the times that it was offered
    Share wins;  // of the runs that took it
};

struct NamedShare {
    std::string id;
    Share share;
};

struct EndFigures {
    int act = 0;
    std::string world;
    NodeKind kind = NodeKind::fight;
    Share runs; // of all
};

struct Figures {
    Share wins;
    int unfinished = 0;
    std::vector<std::uint64_t> unfinished_seeds; // the first few
    Estimate fight_ticks;                        // of a run that is won
    double fights = 0;                           // likewise
    std::vector<HeroFigures> heroes;             // those who played
    std::vector<PickFigures> boons;
    std::vector<PickFigures> relics;
    std::vector<NamedShare> patrons; // the winning builds that each leads
    std::vector<NamedShare> acts;    // the runs that end there, of those that get there
    std::vector<NamedShare> worlds;  // likewise
    std::vector<EndFigures> ends;    // of the runs that are not won, the commonest first
};

Figures figures_of(const Study& study);

} // namespace riposte::game::gauntlet
