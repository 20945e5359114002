// The melds that can be made, and what a laid one can become.
// Mirrors banakil_desktop/ai/solver/meld_ways.py.
#pragma once
#include <unordered_map>
#include <vector>

#include "game.h"

enum Cost { COSTS_TWO = 1, COSTS_JOKER = 2 };
// Naturals that go down together, the wilds that they cost, and where the meld's wilds then stand.
struct Shape {
    uint16_t mask, cost, two, joker;
};
using Shapes = std::vector<Shape>;

inline void add_shape(Shapes& shapes, uint32_t mask, int cost, uint32_t two, uint32_t joker) {
    auto covers = [&](const Shape& s) { return s.mask == mask && !(s.cost & ~cost); };
    if (std::none_of(shapes.begin(), shapes.end(), covers))
        shapes.push_back({uint16_t(mask), uint16_t(cost), uint16_t(two), uint16_t(joker)});
}

inline std::vector<uint32_t> single_bits(uint32_t mask) {
    std::vector<uint32_t> found;
    for (; mask; mask &= mask - 1) found.push_back(mask & -mask);
    return found;
}

inline Shapes new_sets(const Rules& rules) {
    Shapes found;
    for (uint32_t set = 3; set < 16; set++) {
        if (bits(set) > 2) add_shape(found, set, 0, 0, 0);
        if (bits(set) == 2) add_shape(found, set, COSTS_JOKER, 0, SET_JOKER);
        if (bits(set) == 2 && rules.two_in_sets) add_shape(found, set, COSTS_TWO, SET_TWO, 0);
    }
    return found;
}

// Runs are short, since a longer one can be laid as two.
inline Shapes new_runs(const Rules& rules) {
    Shapes found;
    for (int low = 0; low < 11; low++)
        for (int high = low + 1; high < std::min(12, low + std::min(5, rules.max_run)); high++) {
            uint32_t run = span(low, high), inside = run ^ 1 << low ^ 1 << high;
            if (inside) add_shape(found, run, 0, 0, 0);
            for (uint32_t gap : single_bits(inside ? inside : high < 11 ? 2 << high : 1 << 9)) {
                add_shape(found, run & ~gap, COSTS_TWO, gap, 0);
                add_shape(found, run & ~gap, COSTS_JOKER, 0, gap);
                for (uint32_t other : single_bits(rules.wilds == WILDS_ONE ? 0 : inside & ~gap))
                    add_shape(found, run ^ gap ^ other, COSTS_TWO | COSTS_JOKER, gap, other);
            }
        }
    return found;
}

struct MeldWays {
    Meld meld;
    Shapes extensions;             // the first adds nothing, and none adds two wilds
    uint32_t swaps = 0, fits = 0;  // the cards that win its Joker; those that go on by themselves
    const MeldWays* swapped[12] = {};

    static const MeldWays& of(const Meld& m, const Rules& rules) {
        static std::unordered_map<uint64_t, MeldWays> cache;
        uint64_t limits = rules.max_run | rules.wilds << 4 | rules.two_moves << 5 |
                          rules.joker_moves << 7 | m.is_set() << 8;
        uint64_t key = limits << 40 | uint64_t(m.joker) << 26 | m.two << 12 | m.naturals;
        auto found = cache.find(key);
        return (found != cache.end() ? found : cache.emplace(key, MeldWays(m, rules)).first)
            ->second;
    }

   private:
    MeldWays(const Meld& m, const Rules& rules) : meld(m) {
        add_shape(extensions, 0, 0, m.two, m.joker);
        if (m.is_set())
            extend_set();
        else
            extend_run(rules);
        for (uint32_t bit : single_bits(m.joker ? (m.is_set() ? 0xF : 0xFFF) & ~m.naturals : 0))
            try_swap(bit, rules);
        fits = swaps;
        for (const Shape& s : extensions)
            if (!s.cost && bits(s.mask) == 1) fits |= s.mask;
    }

    void try_swap(uint32_t bit, const Rules& rules) {
        Meld after = {meld.owner, meld.group, uint16_t(meld.naturals | bit), meld.two, 0};
        if (!meld.is_set() && bit != meld.joker) {
            if (rules.joker_moves == JOKER_MOVES_NEVER) return;
            auto holes = [](uint32_t mask) { return span(lowest(mask), highest(mask)) ^ mask; };
            if (meld.two && (bit == meld.two || holes(after.places()))) {
                uint32_t gap = holes(after.naturals), first = 1 << lowest(after.naturals);
                if (bits(gap) > 1) return;
                after.two = gap ? gap : first > 1 ? first >> 1 : after.naturals + 1;
            }
            if (holes(after.places())) return;
        }
        swaps |= bit;
        swapped[lowest(bit)] = &of(after, rules);
    }

    void extend_set() {
        for (uint32_t more = 1; more < 16; more++)
            if (!(more & meld.naturals) && meld.size() + bits(more) <= 4)
                add_shape(extensions, more, 0, meld.two, meld.joker);
    }

    void extend_run(const Rules& rules) {
        const uint32_t naturals = meld.naturals;
        for (int low = lowest(naturals); low >= 0; low--)
            for (int high = highest(naturals); high < std::min(12, low + rules.max_run); high++) {
                uint32_t holes = span(low, high) & ~naturals,
                         inside = holes & ~(1 << low | 1 << high);
                // Where a wild may stand: 0 for nowhere. One from the hand is no use at an end.
                auto places = [&](bool laid) {
                    std::vector<uint32_t> found = single_bits(laid ? holes : inside);
                    if (!laid) found.insert(found.begin(), 0);
                    return found;
                };
                for (uint32_t two : places(meld.two))
                    for (uint32_t joker : places(meld.joker))
                        if (!(two & joker)) try_run(low, holes ^ two ^ joker, two, joker, rules);
            }
        if (rules.max_run > 12 && meld.two && !meld.joker && naturals != 0xFFF)
            try_run(0, 0xFFF & ~naturals, AFTER_THE_ACE, 0, rules);
    }

    void try_run(int low, uint32_t mask, uint32_t two, uint32_t joker, const Rules& rules) {
        int cost = (two && !meld.two) * COSTS_TWO | (joker && !meld.joker) * COSTS_JOKER;
        if (!mask || bits(cost) > 1 || (two && joker && rules.wilds == WILDS_ONE)) return;
        if (meld.joker && joker != meld.joker && rules.joker_moves == JOKER_MOVES_NEVER) return;
        if (meld.two && two != meld.two) {
            if (rules.two_moves == TWO_MOVES_DOWN && two > meld.two && low > 0) return;
            if (rules.two_moves == TWO_MOVES_DISPLACED && !(mask & meld.two)) return;
        }
        add_shape(extensions, mask, cost, two, joker);
    }
};
