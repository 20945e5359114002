// A round of Banakil cut down for speed. It only makes training data: the engine is the authority.
// Supported rules: either preset's options, with one wild a meld and a void stock-out.
#pragma once
#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>

// A natural card is suit * 12 + (rank - 3).
constexpr int NATURALS = 48, TWO = 48, JOKER = 49, KINDS = 50, NO_CARD = -1;
// Melds form in six groups: runs in each suit, then sets of Threes and sets of Aces.
constexpr int THREES = 4, ACES = 5, GROUPS = 6;

// Bit i says that a group's card i is held, and bit 12 + i that it is held twice.
using Holding = uint32_t;
inline uint32_t present(Holding h) { return h & 0xFFF; }
inline Holding with(Holding h, uint32_t bit) { return h | (h & bit) << 12 | bit; }
inline Holding without(Holding h, uint32_t mask) {
    return h ^ (h & mask << 12) ^ (mask & ~(h >> 12));
}
inline int bits(uint32_t mask) { return __builtin_popcount(mask); }
inline int lowest(uint32_t mask) { return __builtin_ctz(mask); }
inline int highest(uint32_t mask) { return 31 - __builtin_clz(mask); }
inline int card_of(int group, int place) {
    return group < THREES ? group * 12 + place : place * 12 + (group == ACES ? 11 : 0);
}

inline uint64_t mix(uint64_t x) {
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9;
    x = (x ^ x >> 27) * 0x94D049BB133111EB;
    return x ^ x >> 31;
}

struct Random {
    uint64_t state;
    uint64_t next() { return mix(state += 0x9E3779B97F4A7C15); }
    int below(int n) { return next() % n; }
    float uniform() { return (next() >> 40) / float(1 << 24); }
    float normal() { return (uniform() + uniform() + uniform() - 1.5f) * 2; }
};

struct Hand {
    Holding suits[4] = {};
    int twos = 0, jokers = 0, size = 0;

    bool operator==(const Hand& other) const {
        return twos == other.twos && jokers == other.jokers &&
               std::equal(suits, suits + 4, other.suits);
    }
    int wilds() const { return twos + jokers; }
    int count(int card) const {
        if (card >= TWO) return card == TWO ? twos : jokers;
        return bits(suits[card / 12] & 0x1001 << card % 12);
    }
    void add(int card) {
        size++;
        if (card >= TWO)
            (card == TWO ? twos : jokers)++;
        else
            suits[card / 12] = with(suits[card / 12], 1 << card % 12);
    }
    void remove(int card) {
        if (!count(card)) return;
        size--;
        if (card >= TWO)
            (card == TWO ? twos : jokers)--;
        else
            suits[card / 12] = without(suits[card / 12], 1 << card % 12);
    }
};

struct Meld {
    int8_t owner, group, wild;  // wild: TWO, JOKER or NO_CARD
    uint16_t naturals, wild_bit;
};

struct Player {
    Hand hand, known;  // known: what everyone saw enter the hand
    int turns = 0, takes = 0, took_last = 0, deep_takes = 0;
    int waited = 0, stalled = 0, laid_last = 0;  // as in ai/tracker.py
    uint64_t thrown = 0, passed = 0;             // naturals discarded, and left on top of the pile
};

enum Ending { PLAYING, DAMOON, OUT, STOCK_OUT };

struct Game {
    int players, partnership, modern;
    Player seats[4];
    Meld melds[36];
    int8_t pile[106];
    std::bitset<106> dealt;
    int meld_count = 0, pile_size = 0, stock_size = 0, turn = 0, idle = 0;

    int side(int seat) const { return partnership ? seat % 2 : seat; }
    int sides() const { return partnership ? 2 : players; }
    int max_run() const { return modern ? 10 : 12; }

    float value(int card) const {
        if (card >= TWO) return card == TWO ? 2 : 4;
        return card % 12 < 4 ? 0.5f : card % 12 == 11 && !modern ? 1.5f : 1;
    }
    float value(int group, uint32_t mask) const {
        float total = 0;
        for (; mask; mask &= mask - 1) total += value(card_of(group, lowest(mask)));
        return total;
    }
    float value(const Hand& hand) const {
        float total = 2 * hand.twos + 4 * hand.jokers;
        for (int suit = 0; suit < 4; suit++)
            total += value(suit, present(hand.suits[suit])) + value(suit, hand.suits[suit] >> 12);
        return total;
    }
    float melded(int seat) const {
        float total = 0;
        for (int i = 0; i < meld_count; i++) {
            const Meld& m = melds[i];
            if (m.owner != seat) continue;
            total += value(m.group, m.naturals) + (m.wild == NO_CARD ? 0 : value(m.wild));
        }
        return total;
    }
    int cards_laid() const {
        int total = 0;
        for (int i = 0; i < meld_count; i++)
            total += bits(melds[i].naturals) + (melds[i].wild != NO_CARD);
        return total;
    }
    bool side_has_meld(int seat) const {
        return std::any_of(melds, melds + meld_count,
                           [&](const Meld& m) { return side(m.owner) == side(seat); });
    }
    bool opponent_has_meld(int seat) const {
        return std::any_of(melds, melds + meld_count,
                           [&](const Meld& m) { return side(m.owner) != side(seat); });
    }
    bool has_room_for_wild(const Meld& m) const {
        return m.wild == NO_CARD && bits(m.naturals) < (m.group < THREES ? max_run() : 4);
    }
    int deepest_take() const {
        if (idle >= 4 * players) return 0;
        int depth = 0;
        while (depth < pile_size && !(modern && pile[pile_size - 1 - depth] == JOKER)) depth++;
        return depth;
    }
    // The stock has no order: the dice pick each card. So two lines of play with the same dice
    // draw the same card on a turn, even if only one of them drew on the turn before.
    int deal_one(Random dice) {
        int card;
        do card = dice.below(106);
        while (dealt[card]);
        dealt[card] = true;
        stock_size--;
        return card < 96 ? card / 2 : card < 104 ? TWO : JOKER;
    }
    void take_one() {
        int card = pile[--pile_size];
        seats[turn].hand.add(card);
        seats[turn].known.add(card);
    }
    void part_with(int card) {
        seats[turn].hand.remove(card);
        seats[turn].known.remove(card);
    }

    // A seat's points less the mean of the other sides', once the seat to move has ended the round.
    float lead(int seat, Ending ending) const {
        if (ending == STOCK_OUT) return 0;
        float points[4] = {}, total = 0;
        if (ending == OUT || !modern)
            for (int s = 0; s < players; s++) points[side(s)] += melded(s) - value(seats[s].hand);
        points[side(turn)] += ending == OUT ? 20 : modern && !opponent_has_meld(turn) ? 102 : 51;
        for (float p : points) total += p;
        return points[side(seat)] - (total - points[side(seat)]) / (sides() - 1);
    }
};
