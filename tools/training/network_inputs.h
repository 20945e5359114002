// What the network is told of a position. Mirrors banakil_desktop/ai/players/features.py, in its order.
#pragma once
#include "deadwood.h"

constexpr int THREATS = 7, PILE_REACH = 8;
constexpr int ROUND_INPUTS = 56, PILE_INPUTS = 17, TABLE_INPUTS = 8, HAND_INPUTS = 41;
constexpr int DISCARD_INPUTS = 2 * THREATS + 5;
constexpr int INPUTS = ROUND_INPUTS + PILE_INPUTS + TABLE_INPUTS + HAND_INPUTS + DISCARD_INPUTS;
using Inputs = std::array<float, INPUTS>;

struct Writer {
    float* at;
    template <class... Values>
    void put(Values... values) {
        ((*at++ = values), ...);
    }
    template <int N>
    void copy(const float (&values)[N]) {
        at = std::copy_n(values, N, at);
    }
};

// What the seat to move can tell before it draws or takes, which no choice of its own alters.
struct Outlook {
    Table mine, next;
    float chance[KINDS];                   // of each card being drawn
    float threat[3][KINDS][THREATS] = {};  // each card's use to each other seat, in order of play
    // What each card is to the previous seat, whose discards come to this one.
    float shunned[NATURALS], wanted[NATURALS], held[NATURALS], needed[NATURALS];
    float round[ROUND_INPUTS] = {};

    explicit Outlook(const Game& game)
        : mine(game, game.turn), next(game, (game.turn + 1) % game.players) {
        int unseen[KINDS], total = 0;
        for (int card = 0; card < KINDS; card++) {
            unseen[card] = card == TWO ? 8 : 2;
            for (int s = 0; s < game.players; s++)
                unseen[card] -=
                    (s == game.turn ? game.seats[s].hand : game.seats[s].known).count(card);
        }
        for (int i = 0; i < game.pile_size; i++) unseen[game.pile[i]]--;
        for (int i = 0; i < game.meld_count; i++) {
            const Meld& m = game.melds[i];
            if (m.wild != NO_CARD) unseen[m.wild]--;
            for (uint32_t rest = m.naturals; rest; rest &= rest - 1)
                unseen[card_of(m.group, lowest(rest))]--;
        }
        for (int count : unseen) total += count;
        for (int card = 0; card < KINDS; card++)  // At the stock's end, every card may be known.
            chance[card] = unseen[card] / float(std::max(1, total));

        Writer out{round};
        out.put(game.players == 2, game.players == 3, game.partnership, game.modern,
                game.opponent_has_meld(game.turn), game.seats[game.turn].turns / 8.f,
                (chance[TWO] + chance[JOKER]) * 10, total / 60.f);
        for (int ahead = 1; ahead < game.players; ahead++) {
            int seat = (game.turn + ahead) % game.players;
            const Player& p = game.seats[seat];
            Table table(game, seat);
            float melded = game.melded(seat);
            out.put(p.hand.size / 18.f, 2.f / (p.hand.size + 1), p.known.size / 8.f,
                    p.known.wilds() / 2.f, table.deadwood(p.known) / 4.f,
                    table.deadwood(p.known, 2) / 4.f, melded > 0, melded / 15, p.turns / 8.f,
                    p.takes / 4.f, p.took_last, chance_of(table.fitting()) * 4,
                    std::min(p.deep_takes, 4) / 2.f, p.waited / 4.f, p.stalled / 4.f,
                    p.laid_last / 6.f);
            weigh_threats(p, table, threat[ahead - 1]);
        }
        for (int card = 0; card < NATURALS; card++) {
            const float* previous = threat[game.players - 2][card];
            shunned[card] = previous[3] + previous[4];
            wanted[card] = previous[1];
            needed[card] = previous[5] > 0;
            held[card] =
                game.seats[(game.turn + game.players - 1) % game.players].known.count(card);
        }
    }

    // The mean over the next card drawn, in which a wild counts as nothing.
    template <class Measure>
    float mean(Measure measure) const {
        float total = 0;
#pragma omp simd reduction(+ : total)
        for (int card = 0; card < NATURALS; card++) total += chance[card] * measure(card);
        return total;
    }
    float chance_of(uint64_t cards) const {
        return mean([&](int card) { return int(cards >> card & 1); });
    }

    void weigh_threats(const Player& p, const Table& table, float (*out)[THREATS]) const {
        float holds[NATURALS];
        for (int card = 0; card < NATURALS; card++)
            holds[card] =
                std::min(1.f, p.known.count(card) + chance[card] * (p.hand.size - p.known.size));
        Prospects prospects = table.after_each_card(p.known);
        std::array after = {prospects.deadwood(p.known.wilds()),
                            prospects.deadwood(p.known.wilds() + 1)};
        int dead[2] = {table.deadwood(p.known), table.deadwood(p.known, 1)};
        for (int card = 0; card < NATURALS; card++) {
            int place = card % 12;
            auto inside = [&](int step) { return place + step >= 0 && place + step < 12; };
            auto at = [&](int step) { return inside(step) ? holds[card + step] : 0.f; };
            float melds = at(-2) * at(-1) + at(-1) * at(1) + at(1) * at(2);
            float pairs = at(-1) + at(1) + 0.6f * (at(-2) + at(2)), thrown = 0, passed = 0;
            auto shun = [&](int other, float weight) {
                thrown += weight * (p.thrown >> other & 1);
                passed += weight * (p.passed >> other & 1);
            };
            for (int step = -2; step <= 2; step++)
                if (inside(step)) shun(card + step, step * step == 4 ? 0.6f : 1);
            if (place == 0 || place == 11) {
                int a = (card + 12) % 48, b = (card + 24) % 48, c = (card + 36) % 48;
                melds += holds[a] * holds[b] + holds[a] * holds[c] + holds[b] * holds[c];
                pairs += 0.8f * (holds[a] + holds[b] + holds[c]);
                for (int other : {a, b, c}) shun(other, 0.8f);
            }
            auto gain = [&](int more) { return (dead[more] + 1 - after[more][card]) / 2.f; };
            Writer{out[card]}.put(melds, pairs / 2, holds[card], thrown, passed, gain(0), gain(1));
        }
    }
};

// The position once the seat has drawn or taken, before it lays anything.
struct PileOutlook {
    float inputs[PILE_INPUTS];
    float feeds[KINDS] = {};  // what each discard would add to a take by the next seat

    PileOutlook(const Game& game, const Outlook& outlook) {
        Hand mine = game.seats[game.turn].hand, within_reach = mine;
        Hand theirs = game.seats[(game.turn + 1) % game.players].known, shallow = theirs;
        int dead[3] = {outlook.mine.deadwood(mine), outlook.mine.deadwood(mine, 1),
                       outlook.next.deadwood(theirs, 1)};
        float best[3] = {}, melds = 0, pairs = 0, weight = 1;
        int wilds = 0, least[2] = {dead[0], dead[1]};
        for (int depth = 1; depth <= std::min(PILE_REACH, game.pile_size); depth++) {
            int card = game.pile[game.pile_size - depth];
            mine.add(card);
            theirs.add(card);
            if (depth <= 4) shallow = theirs, within_reach = mine;
            Entry entry = outlook.mine.with_sets(outlook.mine.entry(mine));
            int now[3] = {Table::least(entry, mine.wilds()), Table::least(entry, mine.wilds() + 1),
                          outlook.next.deadwood(theirs, 1)};
            for (int i = 0; i < 3; i++) best[i] = std::max(best[i], dead[i] - now[i] + depth / 2.f);
            for (int i = 0; i < 2; i++) least[i] = std::min(least[i], now[i]);
            melds += weight * outlook.threat[0][card][0];
            pairs += weight * outlook.threat[0][card][1];
            wilds += card >= TWO;
            weight *= 0.7f;
        }
        auto with_pile = outlook.mine.after_each_card(within_reach).deadwood(within_reach.wilds());
        int reach = outlook.mine.deadwood(within_reach), stock = game.stock_size;
        float gain = outlook.mean([&](int card) { return reach + 1 - with_pile[card]; });
        Writer{inputs}.put(best[0] / 2, best[1] / 2, (dead[0] - least[0]) / 2.f,
                           (dead[1] - least[1]) / 2.f, best[2] / 2, melds, pairs / 2, wilds,
                           std::min(game.pile_size, 20) / 8.f, game.pile_size == 0, stock / 40.f,
                           stock == 0, stock <= 1, stock <= game.players, 4.f / (stock + 4),
                           game.seats[game.turn].known.size / 8.f, gain * 2);
        auto after = outlook.next.after_each_card(shallow).deadwood(shallow.wilds() + 1);
        int before = outlook.next.deadwood(shallow, 1);
        for (int card = 0; card < NATURALS; card++) feeds[card] = (before + 1 - after[card]) / 2.f;
    }
};

// The position after laying, before the discard.
struct TableOutlook {
    Table table;
    float inputs[TABLE_INPUTS];

    TableOutlook(const Game& game, const Outlook& outlook) : table(game, game.turn) {
        int melds = 0, rooms = 0, jokers = 0, for_partner = 0;
        for (const Group& group : table.groups)
            for (int i = 0; i < group.count; i++) {
                melds++;
                rooms += game.has_room_for_wild(group.melds[i]);
                jokers += group.melds[i].wild == JOKER;
            }
        uint64_t fitting = table.fitting();
        for (int card = 0; card < NATURALS && game.partnership; card++)
            for_partner += fitting >> card & 1 && game.seats[game.turn ^ 2].known.count(card);
        float melded = game.melded(game.turn);
        Writer{inputs}.put(melded > 0, melds > 0, melded / 15, melds / 5.f,
                           std::min(rooms, 3) / 3.f, jokers, outlook.chance_of(fitting) * 4,
                           for_partner / 2.f);
    }
};

// `game` is the position after laying. With NO_CARD, the seat is about to draw from the stock.
inline Inputs describe(const Game& game, const Outlook& outlook, const PileOutlook& pile,
                       const TableOutlook& laid, int discard) {
    Inputs inputs;
    Writer out{inputs.data()};
    out.copy(outlook.round);
    out.copy(pile.inputs);
    out.copy(laid.inputs);

    const Table& table = laid.table;
    Hand hand = game.seats[game.turn].hand;
    if (discard != NO_CARD) hand.remove(discard);
    int wilds = hand.wilds();
    Entry entry = table.with_sets(table.entry(hand));
    auto dead = [&](int more) { return Table::least(entry, std::max(0, wilds + more)); };
    int now = dead(0), one_more = dead(1), many_more = dead(4);
    float wild_chance = outlook.chance[TWO] + outlook.chance[JOKER];
    Prospects after = table.after_each_card(hand);
    auto left = after.deadwood(wilds), helped = after.deadwood(wilds + 1);
    auto much_helped = after.deadwood(wilds + 4);
    auto gain = [&](int card) { return now + 1 - left[card]; };
    auto gains = [&](int least) { return outlook.mean([&](int c) { return gain(c) >= least; }); };
    auto within = [&](const auto& dead_after, int most) {
        return outlook.mean([&](int c) { return dead_after[c] <= most; });
    };
    out.put(hand.size / 18.f, 2.f / (hand.size + 1), game.value(hand) / 18, hand.twos / 2.f,
            hand.jokers, dead(-1) / 5.f, now / 5.f, one_more / 5.f, dead(2) / 5.f, many_more / 5.f,
            now <= 0, now <= 1, now <= 2, now <= 3, now <= 5, wild_chance * 10 * (one_more <= 1),
            outlook.mean(gain) * 2,
            outlook.mean([&](int c) { return one_more + 1 - helped[c]; }) * 2,
            outlook.mean([&](int c) { return many_more + 1 - much_helped[c]; }) * 2, gains(1) * 3,
            gains(2) * 4, gains(3) * 5, within(left, 1) * 3, within(left, 2) * 2,
            within(left, 3) * 2, within(helped, 1) * 2,
            outlook.mean([&](int c) { return gain(c) * outlook.shunned[c]; }) * 3,
            outlook.mean([&](int c) { return gain(c) * outlook.wanted[c]; }) * 3);
    float to_come = 0;
    for (int card = 0; card < NATURALS; card++) to_come += gain(card) * outlook.held[card];
    bool natural = discard != NO_CARD && discard < TWO;
    out.put(outlook.mean([&](int c) { return gain(c) * outlook.needed[c]; }) * 4, to_come / 4,
            outlook.mean([&](int c) { return gain(c) * outlook.threat[1][c][1]; }) * 3,
            outlook.mean([&](int c) { return helped[c] < one_more; }) * 3, within(helped, 2) * 2,
            outlook.mean([&](int c) { return gain(c) * gain(c); }),
            natural ? gain(discard) / 2.f : 0,
            natural ? (many_more + 1 - much_helped[discard]) / 2.f : 0);

    // Loose cards have no connection, or are second copies: they are the discards to come.
    int loose = 0, copies = 0, neighbours = 0;
    float danger[2] = {};
    for (int suit = 0; suit < 4; suit++) {
        uint32_t held = present(hand.suits[suit]), twice = hand.suits[suit] >> 12;
        uint32_t linked = held << 1 | held << 2 | held >> 1 | held >> 2;
        for (int step = 1; step < 4; step++) linked |= hand.suits[(suit + step) % 4] & 0x801;
        copies += bits(twice);
        neighbours += bits(held & held << 1);
        for (uint32_t rest = (held & ~linked) | twice; rest; rest &= rest - 1, loose++) {
            const float* threat = outlook.threat[0][suit * 12 + lowest(rest)];
            danger[0] += threat[0];
            danger[1] += threat[5];
        }
    }
    out.put(loose / 4.f, copies / 2.f, neighbours / 8.f, danger[0], danger[1]);

    bool thrown = discard != NO_CARD;
    for (int ahead = 0; ahead < 2; ahead++)
        for (int i = 0; i < THREATS; i++) out.put(thrown ? outlook.threat[ahead][discard][i] : 0);
    out.put(thrown ? pile.feeds[discard] : 0, thrown ? game.value(discard) / 2 : 0, discard >= TWO,
            discard == JOKER, !thrown);
    return inputs;
}
