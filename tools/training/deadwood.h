// How many natural cards of a hand fit no meld. Mirrors banakil_desktop/ai/solver/deadwood.py.
#pragma once
#include <vector>

#include "game.h"

// Naturals that go down together, the wilds that they cost, and where the meld's wild then stands.
struct Shape {
    uint16_t mask, cost, wild_bit;
};
using Shapes = std::vector<Shape>;
constexpr int MOST_WILDS = 3;                      // in one group
using Left = std::array<uint8_t, MOST_WILDS + 1>;  // cards left over, by wilds spent
using Profile = uint64_t;
using Entry = std::array<Profile, 4>;
using Block = std::array<Entry, 12>;

inline uint32_t span(int low, int high) { return (2u << high) - (1u << low); }

inline const Shapes& new_shapes(bool is_set, int first) {
    static const auto all = [] {
        std::array<std::array<Shapes, 12>, 2> found;
        for (int low = 0; low < 11; low++)
            for (int high = low + 1; high < std::min(12, low + 5); high++) {
                uint16_t run = span(low, high);
                if (high > low + 1)
                    found[0][low].push_back({run, 0, 0});
                else
                    found[0][low].push_back({run, 1, uint16_t(high < 11 ? 2 << high : 1 << 9)});
                for (int gap = low + 1; gap < high; gap++)
                    found[0][low].push_back({uint16_t(run ^ 1 << gap), 1, uint16_t(1 << gap)});
            }
        for (uint16_t set = 3; set < 16; set++)
            if (bits(set) > 1) found[1][lowest(set)].push_back({set, bits(set) == 2, 0});
        return found;
    }();
    return all[is_set][first];
}

inline uint32_t meld_key(const Meld& m, bool modern) {
    int wild = m.wild == NO_CARD ? 0 : m.wild - TWO + 1;
    return m.naturals | m.wild_bit << 12 | wild << 24 | (m.group >= THREES) << 26 | modern << 27;
}

inline const Shapes& extensions(const Meld& m, bool modern) {
    static thread_local std::vector<Shapes> cache(12 * 12 * 13 * 3 * 2 + 16 * 3);
    int wild = m.wild == NO_CARD ? 0 : m.wild - TWO + 1;
    if (m.group >= THREES) {
        Shapes& found = cache[m.naturals * 3 + wild];
        if (found.empty())
            for (uint16_t more = 0; more < 16; more++)
                if (!(more & m.naturals) && bits(more | m.naturals) + (wild > 0) <= 4)
                    found.push_back({more, 0, 0});
        return found;
    }
    int ends = lowest(m.naturals) * 12 + highest(m.naturals);
    int place = wild ? lowest(m.wild_bit) : 12;
    Shapes& found = cache[16 * 3 + ((ends * 13 + place) * 3 + wild) * 2 + modern];
    if (!found.empty()) return found;
    found.push_back({0, 0, m.wild_bit});
    uint32_t fixed = m.naturals | (m.wild == JOKER ? m.wild_bit : 0);
    for (int low = lowest(fixed); low >= 0; low--)
        for (int high = highest(fixed); high < std::min(12, low + (modern ? 10 : 12)); high++) {
            uint16_t holes = span(low, high) & ~fixed;
            if (m.wild != TWO && holes) found.push_back({holes, 0, m.wild_bit});
            for (uint32_t rest = m.wild == JOKER ? 0 : holes; rest; rest &= rest - 1) {
                uint16_t bit = rest & -rest;
                bool at_end = bit == 1 << low || bit == 1 << high;
                if (m.wild == TWO ? modern && bit > m.wild_bit && low > 0 : at_end) continue;
                if (holes != bit) found.push_back({uint16_t(holes ^ bit), m.wild != TWO, bit});
            }
        }
    return found;
}

inline void keep_least(Left& best, const Left& other, int cost) {
    for (int w = cost; w <= MOST_WILDS; w++) best[w] = std::min(best[w], other[w - cost]);
}

inline Left left_by_new_melds(Holding h, bool is_set) {
    static const auto ternary = [] {
        std::array<int, 4096> digits{};
        for (int mask = 1; mask < 4096; mask++) digits[mask] = digits[mask >> 1] * 3 + (mask & 1);
        return digits;
    }();
    static thread_local std::vector<Left> cache(531441 + 81, Left{255});
    if (!h) return {};
    Left& best = cache[ternary[present(h)] + ternary[h >> 12] + is_set * 531441];
    if (best[0] != 255) return best;
    best = left_by_new_melds(without(h, h & -h), is_set);
    for (auto& left : best) left++;
    for (const Shape& s : new_shapes(is_set, lowest(h)))
        if (!(s.mask & ~h)) keep_least(best, left_by_new_melds(without(h, s.mask), is_set), s.cost);
    return best;
}

// Small on purpose: fetching a slot from beyond the processor's cache costs more than remaking it.
template <class Value, int BITS>
struct Cache {
    struct Slot {
        uint64_t key;
        Value value;
    };
    std::vector<Slot> slots = std::vector<Slot>(1 << BITS);
    template <class Make>
    const Value& get(uint64_t key, Make make) {
        key = mix(key + 1);
        Slot& slot = slots[key >> (64 - BITS)];
        if (slot.key != key) slot = {key, make()};
        return slot.value;
    }
};

// One side's melds in one group.
struct Group {
    Meld melds[8];
    int8_t numbers[8];
    int count = 0;
    bool is_set, modern;
    uint64_t key = 0;

    Left left(Holding h, int from = 0) const {
        if (from == count) return left_by_new_melds(h, is_set);
        Left best = {99, 99, 99, 99};
        for (const Shape& s : extensions(melds[from], modern))
            if (!(s.mask & ~h)) keep_least(best, left(without(h, s.mask), from + 1), s.cost);
        return best;
    }
    // The bit of the held card that wins meld i's Joker, or 0.
    uint32_t swap_bit(Holding h, int i) const {
        if (melds[i].wild != JOKER) return 0;
        uint32_t fits = h & (is_set ? 15 & ~melds[i].naturals : melds[i].wild_bit);
        return fits & -fits;
    }
    void swap(int i, uint32_t bit) {
        melds[i] = {melds[i].owner, melds[i].group, NO_CARD, uint16_t(melds[i].naturals | bit), 0};
    }
    Profile profile(Holding holding) const {
        static thread_local Cache<Profile, 16> cache;
        return cache.get(key + holding, [&] {
            Group after = *this;
            Holding h = holding;
            Profile packed = 0;
            for (int i = 0; i < count; i++)
                if (uint32_t bit = swap_bit(h, i)) {
                    after.swap(i, bit);
                    h = without(h, bit);
                    packed += 1ull << 40;
                }
            Left by_wilds = after.left(h);
            for (int w = 0; w < MOST_WILDS; w++)
                for (int t = 1; t <= std::min(4, by_wilds[w] - by_wilds[w + 1]); t++)
                    packed += 1ull << 8 * t;
            return packed + by_wilds[0];
        });
    }
    int release(Holding& h, uint32_t bit, bool eagerly) const {
        int given = 0;
        for (; h & bit; h = without(h, bit), given++) {
            Profile kept = profile(h), gone = profile(without(h, bit));
            if (eagerly ? (gone & 255) > (kept & 255) : gone + 1 != kept) break;
        }
        return given;
    }
    Entry entry(Holding holding, int suit) const {
        constexpr Profile PLACE[4] = {1, 3, 9, 27};
        static thread_local Cache<Entry, 12> cache;
        return cache.get(key + holding + (uint64_t(suit) << 24), [&] {
            Entry found;
            for (int way = 0; way < 4; way++) {
                Holding h = holding;
                Profile threes = release(h, 1, way & 2), aces = release(h, 1 << 11, way & 1);
                found[way] = profile(h) + (threes << 48 | aces << 56) * PLACE[suit];
            }
            return found;
        });
    }
    const Block& block(Holding h, int suit) const {
        static thread_local Cache<Block, 8> cache;
        return cache.get(key + h + (uint64_t(suit) << 24), [&] {
            Block found;
            for (int place = 0; place < 12; place++)
                found[place] = entry(with(h, 1 << place), suit);
            return found;
        });
    }
};

inline Holding set_holding(int digits) {
    Holding h = 0;
    for (int suit = 0; suit < 4; suit++, digits /= 3)
        for (int copy = 0; copy < digits % 3; copy++) h = with(h, 1 << suit);
    return h;
}

inline int dead_in(Profile p, int wilds) {
    wilds += p >> 40 & 255;
    int dead = p & 255;
    for (int t = 1; t <= 4; t++) dead -= std::min<int>(wilds, p >> 8 * t & 255);
    return dead;
}

// A hand's profiles with each natural card added in turn.
struct Prospects {
    Profile profiles[4][NATURALS];

    // The same sums as dead_in, four bytes at a time so that the compiler can vectorise them.
    std::array<int, NATURALS> deadwood(uint32_t wilds) const {
        constexpr uint32_t ONES = 0x01010101, TOPS = 0x80808080;
        std::array<int, NATURALS> least;
        least.fill(255);
        for (const auto& way : profiles)
#pragma omp simd
            for (int card = 0; card < NATURALS; card++) {
                uint32_t base = way[card], counts = way[card] >> 8, won = way[card] >> 40;
                uint32_t over = (counts | TOPS) - (wilds + (won & 255)) * ONES,
                         enough = over & TOPS;
                uint32_t saved = (counts - (over & (enough - (enough >> 7)))) * ONES >> 24;
                int dead = (base & 255) - saved;
                least[card] = dead < least[card] ? dead : least[card];
            }
        return least;
    }
};

// The melds that one seat's side may add to.
struct Table {
    Group groups[GROUPS];
    std::array<Profile, 81> sets[2];

    Table(const Game& game, int seat) {
        static thread_local Cache<std::array<Profile, 81>, 10> cache;
        for (int g = 0; g < GROUPS; g++) {
            groups[g].is_set = g >= THREES;
            groups[g].modern = game.modern;
            groups[g].key = mix(7 + (g >= THREES));
        }
        for (int i = 0; i < game.meld_count; i++) {
            const Meld& m = game.melds[i];
            Group& group = groups[m.group];
            if (game.side(m.owner) != game.side(seat) || group.count == 8) continue;
            group.numbers[group.count] = i;
            group.melds[group.count++] = m;
            group.key = mix(group.key + meld_key(m, game.modern));
        }
        for (int g : {THREES, ACES})
            sets[g - THREES] = cache.get(groups[g].key, [&] {
                std::array<Profile, 81> found;
                for (int i = 0; i < 81; i++) found[i] = groups[g].profile(set_holding(i));
                return found;
            });
    }
    Entry entry(const Hand& hand) const {
        Entry total = {};
        for (int suit = 0; suit < 4; suit++) {
            Entry one = groups[suit].entry(hand.suits[suit], suit);
            for (int way = 0; way < 4; way++) total[way] += one[way];
        }
        return total;
    }
    Entry with_sets(Entry e) const {
        for (Profile& p : e) p += sets[0][p >> 48 & 255] + sets[1][p >> 56];
        return e;
    }
    static int least(const Entry& e, int wilds) {
        return std::min(std::min(dead_in(e[0], wilds), dead_in(e[1], wilds)),
                        std::min(dead_in(e[2], wilds), dead_in(e[3], wilds)));
    }
    int deadwood(const Hand& hand, int extra_wilds = 0) const {
        return least(with_sets(entry(hand)), hand.wilds() + extra_wilds);
    }
    Prospects after_each_card(const Hand& hand) const {
        Prospects found;
        Entry total = entry(hand);
        for (int suit = 0; suit < 4; suit++) {
            Entry own = groups[suit].entry(hand.suits[suit], suit);
            const Block& block = groups[suit].block(hand.suits[suit], suit);
            for (int way = 0; way < 4; way++)
                for (int place = 0; place < 12; place++) {
                    Profile p = block[place][way] + total[way] - own[way];
                    p += sets[0][p >> 48 & 255] + sets[1][p >> 56];
                    found.profiles[way][suit * 12 + place] = p;
                }
        }
        return found;
    }
    // The natural cards that could be added to a meld by themselves.
    uint64_t fitting() const {
        uint64_t found = 0;
        for (int g = 0; g < GROUPS; g++)
            for (int i = 0; i < groups[g].count; i++) {
                const Meld& m = groups[g].melds[i];
                uint32_t mask = m.wild != JOKER ? 0 : g < THREES ? m.wild_bit : 15 & ~m.naturals;
                for (const Shape& s : extensions(m, groups[g].modern))
                    if (!s.cost && bits(s.mask) == 1) mask |= s.mask;
                for (; mask; mask &= mask - 1) found |= 1ull << card_of(g, lowest(mask));
            }
        return found;
    }
};
