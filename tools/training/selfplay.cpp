// Plays rounds with a network and returns training examples. Built and called by train.py.
#include <optional>

#include "laying.h"
#include "network_inputs.h"

constexpr int WIDE = 128, NARROW = 32;
// The lead in units of 50 points; then the chances of our Damoon, our Out, theirs, and theirs.
constexpr int OUTPUTS = 5;
constexpr float POINTS = 50, TRACE_DECAY = 0.7f;
constexpr float CONTRASTS = 1.6f;  // for each time round the table
using Outputs = std::array<float, OUTPUTS>;

struct Network {
    float w0[INPUTS][WIDE], b0[WIDE], w1[WIDE][NARROW], b1[NARROW], w2[NARROW][OUTPUTS],
        b2[OUTPUTS];

    template <int IN, int OUT>
    static std::array<float, OUT> layer(const float* x, const float (&w)[IN][OUT], const float* b,
                                        float floor) {
        constexpr int STRIDE = OUT < 64 ? OUT : 64;  // as many sums as fit in registers
        std::array<float, OUT> y;
        for (int from = 0; from < OUT; from += STRIDE) {
            float sums[STRIDE];
            for (int j = 0; j < STRIDE; j++) sums[j] = b[from + j];
            for (int i = 0; i < IN; i++)
#pragma omp simd
                for (int j = 0; j < STRIDE; j++) sums[j] += x[i] * w[i][from + j];
            for (int j = 0; j < STRIDE; j++) y[from + j] = std::max(sums[j], floor);
        }
        return y;
    }
    Outputs operator()(const Inputs& x) const {
        return layer(layer(layer(x.data(), w0, b0, 0).data(), w1, b1, 0).data(), w2, b2, -1e9f);
    }
};

enum Style { LEARNER, MEDIUM, RACER, HOARDER };
struct Example {
    Inputs inputs;
    Outputs target;
};
// Two ways to finish one turn, played on with the same hidden cards. Most of their luck is shared,
// so the difference between them is far less noisy than either.
using Contrast = std::array<Example, 2>;
struct Harvest {
    std::vector<Example> examples;
    std::vector<Contrast> contrasts;
};

Outputs outcome(const Game& game, int seat, Ending ending) {
    Outputs result = {game.lead(seat, ending) / POINTS};
    if (ending != STOCK_OUT) result[ending + 2 * (game.side(seat) != game.side(game.turn))] = 1;
    return result;
}

// One way to finish a turn: the game after laying, and the discard still to make.
struct Finish {
    Game game;
    int discard = NO_CARD;
    Ending ending = PLAYING;
    Inputs inputs;
    Outputs value;
    float appeal = -1e9f;    // its value in points, with the noise that explores
    float interest = -1e9f;  // the same with more noise, to pick one for a contrast
};

struct Choice {
    Finish chosen;
    Outputs best = {-1e9f};  // the value of the best finish, chosen or not

    Finish rival;

    void consider(const Finish& finish) {
        const Finish& loser = finish.appeal > chosen.appeal ? chosen : finish;
        if (loser.interest > rival.interest) rival = loser;
        if (finish.appeal > chosen.appeal) chosen = finish;
    }
    void include(const Choice& other) {
        if (other.best[0] > best[0]) best = other.best;
        consider(other.chosen);
        consider(other.rival);
    }
};

struct Round {
    const Network& network;
    Random random;
    float noise;  // 0 plays the best move always
    Harvest& harvest;
    Game game;
    int8_t stock[106];
    Style styles[4];
    struct Step {
        Inputs inputs;
        Outputs value, next_best;
        std::optional<Example> rival;
    };
    std::vector<Step> steps[4];
    uint64_t turn_seed = 0;

    void deal() {
        for (int i = 0; i < 106; i++) stock[i] = i < 96 ? i / 2 : i < 104 ? TWO : JOKER;
        for (int i = 105; i > 0; i--) std::swap(stock[i], stock[random.below(i + 1)]);
        game.stock_size = 106;
        game.turn = random.below(game.players);
        for (int i = 0; i < 18 * game.players; i++)
            game.seats[i / 18].hand.add(stock[--game.stock_size]);
        if (game.modern)
            game.seats[game.turn].hand.add(stock[--game.stock_size]);
        else
            game.pile[game.pile_size++] = stock[--game.stock_size];
    }

    Game after_draw() const {
        Game drawn = game;
        Player& me = drawn.seats[game.turn];
        me.hand.add(stock[--drawn.stock_size]);
        me.took_last = 0;
        if (game.pile_size && game.pile[game.pile_size - 1] < TWO)
            me.passed |= 1ull << game.pile[game.pile_size - 1];
        drawn.idle = -1;
        return drawn;
    }
    Game after_take(int depth) const {
        Game taken = game;
        while (depth--) taken.take_one();
        taken.seats[game.turn].takes++;
        taken.seats[game.turn].took_last = 1;
        return taken;
    }

    std::optional<Finish> going_out(Game laid) const {
        Hand& hand = laid.seats[laid.turn].hand;
        if (hand.size > 1) return {};
        hand = {};
        Ending ending = game.side_has_meld(game.turn) ? OUT : DAMOON;
        return Finish{laid, NO_CARD, ending, {}, outcome(laid, laid.turn, ending), 1e9f};
    }

    Choice best_finish(const Game& start, const Outlook& outlook, float bias) {
        Choice choice;
        Game all = after_laying(start, true);
        if (auto out = going_out(all)) return {*out, out->value};
        std::vector<Game> layings = {start, after_laying(start, false), all};
        const Hand& held = start.seats[game.turn].hand;
        for (int wild : {TWO, JOKER})
            if (held.count(wild) && game.players > 2)
                layings.push_back(after_laying_all_but(start, wild));
        PileOutlook pile(start, outlook);
        Style style = styles[game.turn];
        bool careless = random.uniform() < 0.02f * noise;
        if (style == RACER) layings = {all};
        if (style == HOARDER) layings = {start};
        for (auto laid = layings.begin(); laid != layings.end(); ++laid) {
            const Hand& hand = laid->seats[game.turn].hand;
            auto same = [&](const Game& other) { return other.seats[game.turn].hand == hand; };
            if (std::any_of(layings.begin(), laid, same)) continue;
            TableOutlook melds(*laid, outlook);
            int dead[KINDS], least = 99;
            for (int card = 0; card < KINDS; card++) {
                dead[card] = 999;
                if (!hand.count(card)) continue;
                Hand rest = hand;
                rest.remove(card);
                dead[card] = card < TWO ? melds.table.deadwood(rest) : 90;
                least = std::min(least, dead[card]);
            }
            float lean = bias + noise * random.normal() * (random.below(12) ? 1 : 10);
            for (int card = 0; card < KINDS; card++) {
                if (dead[card] > (careless ? 90 : least + 1)) continue;
                Inputs inputs = describe(*laid, outlook, pile, melds, card);
                Outputs value = start.stock_size ? network(inputs) : Outputs{};
                if (value[0] > choice.best[0]) choice.best = value;
                float appeal =
                    value[0] * POINTS + lean + noise * random.normal() * (careless ? 15 : 0.4f);
                float interest = appeal + 3 * noise * random.normal();
                if (appeal > choice.chosen.appeal || interest > choice.rival.interest)
                    choice.consider({*laid, card, PLAYING, inputs, value, appeal, interest});
            }
        }
        return choice;
    }

    Choice think(bool must_draw) {
        Outlook outlook(game);
        if (!must_draw) return best_finish(game, outlook, 0);
        Choice takes;
        Hand hand = game.seats[game.turn].hand;
        int dead[2] = {outlook.mine.deadwood(hand), outlook.mine.deadwood(hand, 1)};
        int least = dead[0];
        for (int depth = 1; depth <= game.deepest_take(); depth++) {
            int card = game.pile[game.pile_size - depth];
            hand.add(card);
            int now[2] = {outlook.mine.deadwood(hand), outlook.mine.deadwood(hand, 1)};
            bool fits = card >= TWO || now[0] <= dead[0] || now[1] <= dead[1];
            least = std::min(least, now[0]);
            if (depth == 1 || (fits && now[0] <= least + 6) || random.uniform() < 0.03f * noise) {
                float bias = styles[game.turn] == HOARDER ? 1.5f * depth : 0;
                if (random.uniform() < 0.02f * noise) bias += 15;
                takes.include(best_finish(after_take(depth), outlook, bias));
            }
            std::copy(now, now + 2, dead);
        }
        if (takes.chosen.ending != PLAYING) return takes;
        // The draw is played out even when a take is chosen, so that its value is learnt
        // everywhere.
        Inputs inputs = describe(game, outlook, {game, outlook}, {game, outlook}, NO_CARD);
        float draw_value = network(inputs)[0];
        Game drawn = after_draw();
        Choice draw = best_finish(drawn, Outlook(drawn), 0);
        if (styles[game.turn] == LEARNER) harvest.examples.push_back({inputs, draw.best});
        bool draws = draw_value * POINTS + noise * random.normal() * 1.5f > takes.chosen.appeal;
        Outputs best = draw_value > takes.best[0] ? draw.best : takes.best;
        return {draws ? draw.chosen : takes.chosen, best, draws ? draw.rival : takes.rival};
    }

    template <class Holds>
    static float connection(int card, Holds holds) {
        int place = card % 12;
        auto near = [&](int step) {
            return (place >= step && holds(card - step)) +
                   (place + step < 12 && holds(card + step));
        };
        float total = near(1) + 0.6f * near(2);
        if (place == 0 || place == 11)
            for (int step : {12, 24, 36}) total += 0.8f * holds((card + step) % 48);
        return total;
    }

    Finish play_medium(bool must_draw) const {
        Game laid = after_laying(game, true);
        auto size = [&](const Game& g) { return g.seats[game.turn].hand.size; };
        if (must_draw) {
            Game taken = game.deepest_take() ? after_laying(after_take(1), true) : game;
            laid = game.deepest_take() && size(taken) <= size(laid)
                       ? taken
                       : after_laying(after_draw(), true);
        }
        if (auto out = going_out(laid)) return *out;
        const Hand& hand = laid.seats[game.turn].hand;
        uint64_t melded = 0;
        for (int i = 0; i < laid.meld_count; i++)
            if (const Meld& m = laid.melds[i]; game.side(m.owner) == game.side(game.turn))
                for (uint32_t rest = m.naturals; rest; rest &= rest - 1)
                    melded |= 1ull << card_of(m.group, lowest(rest));
        Finish finish{laid};
        for (int card = 0; card < KINDS; card++) {
            if (!hand.count(card)) continue;
            float worth = card >= TWO
                              ? 99
                              : connection(card, [&](int c) { return hand.count(c) > 0; }) -
                                    0.5f * (hand.count(card) - 1) +
                                    0.5f * connection(card, [&](int c) { return melded >> c & 1; });
            float appeal = game.value(card) / 100 - worth;
            if (appeal > finish.appeal) finish.appeal = appeal, finish.discard = card;
        }
        return finish;
    }

    Choice choose(bool must_draw) {
        random = {mix(++turn_seed)};  // so that a branch explores as the main line does
        return styles[game.turn] == MEDIUM ? Choice{play_medium(must_draw)} : think(must_draw);
    }

    // The value to the seat to move, at its next turn, of finishing this one another way.
    Outputs value_of_branch(const Finish& rival) const {
        Round branch = *this;
        Ending ending = branch.make(rival);
        while (ending == PLAYING && branch.game.turn != game.turn)
            ending = branch.make(branch.choose(true).chosen);
        return ending == PLAYING ? branch.choose(true).best
                                 : outcome(branch.game, game.turn, ending);
    }

    Ending play_turn(bool must_draw) {
        Choice choice = choose(must_draw);
        const Finish &finish = choice.chosen, &rival = choice.rival;
        if (auto& mine = steps[game.turn]; styles[game.turn] == LEARNER) {
            if (!mine.empty()) mine.back().next_best = choice.best;
            if (finish.ending != PLAYING) return make(finish);
            mine.push_back({finish.inputs, finish.value});
            if (rival.discard != NO_CARD && random.uniform() * game.players < CONTRASTS * noise)
                mine.back().rival = {rival.inputs, value_of_branch(rival)};
        }
        return make(finish);
    }

    Ending make(const Finish& finish) {
        int seat = game.turn;
        game = finish.game;
        if (finish.ending != PLAYING) return finish.ending;
        game.part_with(finish.discard);
        game.pile[game.pile_size++] = finish.discard;
        if (finish.discard < TWO) game.seats[seat].thrown |= 1ull << finish.discard;
        game.seats[seat].turns++;
        game.idle++;
        if (!game.stock_size) return STOCK_OUT;
        game.turn = (seat + 1) % game.players;
        return PLAYING;
    }

    // Temporal-difference targets. Each looks to the best next move, so exploring costs nothing.
    void record(int seat, Ending ending) {
        Outputs surprise = {};
        if (!steps[seat].empty()) steps[seat].back().next_best = outcome(game, seat, ending);
        for (auto step = steps[seat].rbegin(); step != steps[seat].rend(); ++step) {
            Outputs target;
            for (int i = 0; i < OUTPUTS; i++) {
                target[i] = step->next_best[i] + TRACE_DECAY * surprise[i];
                surprise[i] = target[i] - step->value[i];
            }
            harvest.examples.push_back({step->inputs, target});
            if (step->rival)
                harvest.contrasts.push_back({{{step->inputs, step->next_best}, *step->rival}});
        }
    }

    float play() {
        deal();
        turn_seed = random.next();
        Ending ending = play_turn(!game.modern);
        while (ending == PLAYING) ending = play_turn(true);
        for (int seat = 0; seat < game.players; seat++) record(seat, ending);
        return game.lead(0, ending);
    }
};

extern "C" {
// A round's setup is players, partnership, modern and four styles. `counts` gives the room for
// examples and contrasts, and gets back how many were written.
void play_rounds(const Network* network, const int (*setups)[7], int rounds, uint64_t seed,
                 float noise, Example* examples, Contrast* contrasts, int* counts, float* leads) {
    Harvest harvest;
    for (int i = 0; i < rounds; i++) {
        Round round{*network,
                    {mix(mix(seed) + i)},
                    noise,
                    harvest,
                    {setups[i][0], setups[i][1], setups[i][2]}};
        for (int seat = 0; seat < 4; seat++) round.styles[seat] = Style(setups[i][3 + seat]);
        leads[i] = round.play();
    }
    counts[0] = std::min<int>(counts[0], harvest.examples.size());
    counts[1] = std::min<int>(counts[1], harvest.contrasts.size());
    std::copy_n(harvest.examples.begin(), counts[0], examples);
    std::copy_n(harvest.contrasts.begin(), counts[1], contrasts);
}

// The inputs for one discard in a position given as a list of numbers, for tests of the mirror.
void describe_position(const int* data, float* out) {
    auto read = [&] { return *data++; };
    Game game{read(), read(), read()};
    game.turn = read();
    game.stock_size = read();
    for (int n = read(); n--;) game.pile[game.pile_size++] = read();
    for (int n = read(); n--;)
        game.melds[game.meld_count++] = {int8_t(read()), int8_t(read()), int8_t(read()),
                                         uint16_t(read()), uint16_t(read())};
    for (int seat = 0; seat < game.players; seat++) {
        Player& p = game.seats[seat];
        for (int* count : {&p.turns, &p.takes, &p.took_last}) *count = read();
        for (Hand* hand : {&p.hand, &p.known})
            for (int n = read(); n--;) hand->add(read());
        for (uint64_t* cards : {&p.thrown, &p.passed})
            for (int n = read(); n--;) *cards |= 1ull << read();
    }
    Outlook outlook(game);
    Inputs inputs = describe(game, outlook, {game, outlook}, {game, outlook}, read());
    std::copy(inputs.begin(), inputs.end(), out);
}
}
