// Puts cards on the table by retracing the deadwood estimate: close to the exact solver, and quick.
#pragma once
#include "deadwood.h"

inline void spend(Game& game, Meld& meld, const Shape& shape) {
    for (uint32_t rest = shape.mask; rest; rest &= rest - 1)
        game.part_with(card_of(meld.group, lowest(rest)));
    meld.naturals |= shape.mask;
    meld.wild_bit = shape.wild_bit;
    if (!shape.cost) return;
    meld.wild = game.seats[game.turn].hand.jokers ? JOKER : TWO;
    game.part_with(meld.wild);
}

inline void lay_group(Game& game, const Group& group, int number, Holding h, int wilds) {
    auto follows = [&](const Shape& s, int from, int left) {
        if (s.mask & ~h || s.cost > wilds) return false;
        if (group.left(without(h, s.mask), from)[wilds - s.cost] != left) return false;
        h = without(h, s.mask);
        wilds -= s.cost;
        return true;
    };
    for (int i = 0; i < group.count; i++) {
        int left = group.left(h, i)[wilds];
        for (const Shape& s : extensions(group.melds[i], game.modern))
            if (follows(s, i + 1, left)) {
                spend(game, game.melds[group.numbers[i]], s);
                break;
            }
    }
    while (h) {
        int left = group.left(h, group.count)[wilds];
        Holding before = h;
        for (const Shape& s : new_shapes(group.is_set, lowest(h)))
            if (follows(s, group.count, left)) {
                Meld& meld = game.melds[game.meld_count++];
                meld = {int8_t(game.turn), int8_t(number), NO_CARD, 0, 0};
                spend(game, meld, s);
                break;
            }
        if (h == before) h = without(h, h & -h);
    }
}

inline void place_spare_wilds(Game& game) {
    for (int i = 0; i < game.meld_count && game.seats[game.turn].hand.wilds(); i++) {
        Meld& m = game.melds[i];
        if (game.side(m.owner) != game.side(game.turn) || !game.has_room_for_wild(m)) continue;
        int place = m.naturals >> 11 ? lowest(m.naturals) - 1 : highest(m.naturals) + 1;
        spend(game, m, {0, 1, uint16_t(m.group < THREES ? 1 << place : 0)});
    }
}

// The game after the seat to move has laid all it can, with or without spending wilds.
inline Game after_laying(const Game& before, bool spend_wilds) {
    Game game = before;
    Player& me = game.seats[game.turn];
    Table table(game, game.turn);
    Entry ways = table.entry(me.hand), whole = table.with_sets(ways);
    int way = 0, budget = spend_wilds ? me.hand.wilds() : 0;
    for (int other = 1; other < 4; other++)
        if (dead_in(whole[other], budget) < dead_in(whole[way], budget)) way = other;

    Holding holdings[GROUPS];
    holdings[THREES] = set_holding(ways[way] >> 48 & 255);
    holdings[ACES] = set_holding(ways[way] >> 56);
    for (int suit = 0; suit < 4; suit++) {
        holdings[suit] = me.hand.suits[suit];
        table.groups[suit].release(holdings[suit], 1, way & 2);
        table.groups[suit].release(holdings[suit], 1 << 11, way & 1);
    }
    Left left[GROUPS];
    for (int g = 0; g < GROUPS; g++) {
        Group& group = table.groups[g];
        for (int i = 0; i < group.count; i++)
            if (uint32_t bit = group.swap_bit(holdings[g], i)) {
                group.swap(i, bit);
                game.melds[group.numbers[i]] = group.melds[i];
                holdings[g] = without(holdings[g], bit);
                game.part_with(card_of(g, lowest(bit)));
                me.hand.add(JOKER);
                me.known.add(JOKER);
            }
        left[g] = group.left(holdings[g]);
    }
    int wilds[GROUPS] = {};
    for (budget = spend_wilds ? me.hand.wilds() : 0; budget; budget--) {
        auto gain = [&](int g) {
            return wilds[g] < MOST_WILDS ? left[g][wilds[g]] - left[g][wilds[g] + 1] : 0;
        };
        int best = 0;
        for (int g = 1; g < GROUPS; g++)
            if (gain(g) > gain(best)) best = g;
        wilds[best] += gain(best) > 0;
    }
    for (int g = 0; g < GROUPS; g++) lay_group(game, table.groups[g], g, holdings[g], wilds[g]);
    if (spend_wilds) place_spare_wilds(game);
    if (game.melded(game.turn) == 0) return before;  // The partner's melds wait for one's own.
    if (me.hand.size < before.seats[game.turn].hand.size) game.idle = -1;
    return game;
}

inline Game after_laying_all_but(Game game, int kept) {
    game.seats[game.turn].hand.remove(kept);
    game = after_laying(game, true);
    game.seats[game.turn].hand.add(kept);
    return game;
}
