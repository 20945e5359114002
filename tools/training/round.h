// One round: the deal, and how each kind of player chooses its turn.
#pragma once
#include <optional>

#include "hand_inputs.h"
#include "laying.h"
#include "medium.h"
#include "network.h"

constexpr float HOPELESS = 6;  // points behind the best, at which a laying is given up
constexpr int MEDIUM = -1, ALL_NETWORKS = -2;

// Laid out as simulator.py packs it.
struct Setup {
    Rules rules;
    RuleInputs rule_inputs;
    struct {
        int network;  // or MEDIUM, or ALL_NETWORKS for their mean
        Style style;
    } seats[4];
};

struct Example {
    Inputs inputs;
    Outputs target;
};

inline Outputs outcome(const Game& game, int seat, Ending ending) {
    Outputs result = {game.lead(seat, game.points(ending)) / POINTS};
    if (ending != STOCK_OUT) result[ending + 2 * (game.side(seat) != game.side(game.turn))] = 1;
    return result;
}

// One way to finish a turn: the game after laying, and the discard still to make.
struct Finish {
    Game game;
    int discard = NO_CARD;
    Ending ending = PLAYING;  // if it goes out
    Inputs inputs;
    Outputs value;
    float appeal = -1e9f;    // its value in points, with the style and the noise that explores
    float interest = -1e9f;  // its value with more noise, to pick one for a contrast
};

// What a seat's next turn is worth at best: with the stock's card seen, if it draws, and without.
struct Sequel {
    Outputs best, expected;
    bool draws;

    static Sequel certain(const Outputs& value) { return {value, value, false}; }
};

struct Choice {
    Finish chosen;
    Outputs best = {-1e9f};  // the value of the best finish, chosen or not
    Finish rival;
    std::optional<Outputs> blind_draw;  // the value of the stock draw, if that is best
    std::optional<Example> before_draw;

    Sequel sequel() const { return {best, blind_draw.value_or(best), blind_draw.has_value()}; }
    void consider(const Finish& finish) {
        const Finish& loser = finish.appeal > chosen.appeal ? chosen : finish;
        if (loser.interest > rival.interest) rival = loser;
        if (finish.appeal > chosen.appeal) chosen = finish;
    }
    void include(const Choice& other) {
        if (other.best[0] > best[0]) best = other.best;
        consider(other.chosen);
        if (other.rival.interest > rival.interest) rival = other.rival;
    }
};

struct Round {
    const Setup& setup;
    std::vector<Forecaster>& networks;
    uint64_t turn_seed;
    float noise;  // 0 plays the best move always
    Game game = {&setup.rules, setup.rules.players};
    bool must_draw = setup.rules.opening == OPENING_UPCARD;

    // Each use has dice of its own, so that a branch explores and draws as the main line does.
    enum Use { DEAL, STARTER, DRAW, CARELESS, LEAN, DISCARD, TAKE, DRAW_OR_TAKE, CONTRAST };
    Random dice(Use use, int which = 0) const { return {mix(mix(turn_seed) + (which << 4 | use))}; }
    bool is_medium() const { return setup.seats[game.turn].network == MEDIUM; }
    const Style& style() const { return setup.seats[game.turn].style; }
    Outputs forecast(const Inputs& inputs) {
        int number = setup.seats[game.turn].network;
        if (number != ALL_NETWORKS) return networks[number](inputs);
        Outputs mean = {};
        for (Forecaster& network : networks) {
            Outputs each = network(inputs);
            for (int i = 0; i < OUTPUTS; i++) mean[i] += each[i] / networks.size();
        }
        return mean;
    }

    void deal() {
        game.stock_size = 106;
        game.turn = dice(STARTER).below(game.players);
        auto next_card = [&] { return game.deal_one(dice(DEAL, game.stock_size)); };
        for (int i = 0; i < 18 * game.players; i++) game.seats[i / 18].hand.add(next_card());
        if (must_draw)
            game.pile[game.pile_size++] = next_card();
        else
            game.seats[game.turn].hand.add(next_card());
    }

    Game after_draw() const {
        Game drawn = game;
        Player& me = drawn.seats[game.turn];
        me.hand.add(drawn.gained = drawn.deal_one(dice(DRAW)));
        me.took_last = 0;
        if (game.pile_size && game.pile[game.pile_size - 1] < TWO)
            me.passed |= 1ull << game.pile[game.pile_size - 1];
        drawn.idle = -1;
        return drawn;
    }
    Game after_take(int depth) const {
        Game taken = game;
        Player& me = taken.seats[game.turn];
        for (; taken.taken < depth; taken.taken++)
            taken.gain_openly(taken.gained = taken.pile[--taken.pile_size]);
        me.deep_takes += depth > 1;
        me.takes++;
        me.took_last = 1;
        return taken;
    }

    std::optional<Finish> going_out(Game laid) const {
        Hand& hand = laid.seats[laid.turn].hand;
        if (hand.size > 1) return {};
        hand = {};
        Ending ending = game.way_out(game.turn);
        return Finish{laid, NO_CARD, ending, {}, outcome(laid, laid.turn, ending), 1e9f};
    }

    // `bar` is the lead to beat. A laying whose likeliest discard is far below it is given up.
    Choice best_finish(const Game& start, const Outlook& outlook, float bias, float bar,
                       int likeliest) {
        Choice choice;
        const int seat = game.turn;
        Game all = after_laying(start, true);
        if (auto out = going_out(all)) return {*out, out->value};
        std::vector<Game> layings = {after_laying(start, false), start, all};
        const Hand& held = start.seats[seat].hand;
        for (int wild : {TWO, JOKER})
            if (held.count(wild) && game.players > 2)
                layings.push_back(after_laying_all_but(start, wild));
        PileOutlook pile(start, outlook);
        bool careless = dice(CARELESS, start.taken).uniform() < 0.02f * noise;
        bool tempted =
            !game.side_has_meld(seat) && outlook.mine.deadwood(held) <= style().nearly_there;
        float hold_bias = tempted ? style().damoon_appeal : -style().hold_cost, unstyled = -1e9f;
        auto naturals = [&](const Game& g) {
            return g.seats[seat].hand.size - g.seats[seat].hand.wilds();
        };
        for (auto laid = layings.begin(); laid != layings.end(); ++laid) {
            const Hand& hand = laid->seats[seat].hand;
            auto same = [&](const Game& other) { return other.seats[seat].hand == hand; };
            if (std::any_of(layings.begin(), laid, same)) continue;
            TableOutlook melds(*laid, outlook);
            Random leaning = dice(LEAN, laid - layings.begin());
            float lean = bias + noise * leaning.normal() * (leaning.below(12) ? 1 : 10);
            bool holds =
                naturals(*laid) > naturals(layings[0]) || (!laid->melded(seat) && all.melded(seat));
            float styled = holds ? hold_bias : 0;
            float patience =
                HOPELESS + std::max(lean, 0.f) + std::max(styled - std::min(hold_bias, 0.f), 0.f);
            for (int card : discards(*laid, melds.table, careless, likeliest)) {
                Inputs inputs = describe(*laid, outlook, pile, melds, card);
                Outputs value = start.stock_size ? forecast(inputs) : at_stock_out(*laid, card);
                bool hopeless = card == likeliest &&
                                (std::max(bar, choice.best[0]) - value[0]) * POINTS > patience;
                if (value[0] > choice.best[0]) choice.best = value;
                Random whim = dice(DISCARD, card);
                float appeal =
                    value[0] * POINTS + lean + noise * whim.normal() * (careless ? 15 : 0.4f);
                appeal -= style().feed_cost * (outlook.others[0].table.fitting >> card & 1);
                float interest = appeal + 3 * noise * (whim.normal() + leaning.normal() / 2);
                unstyled = std::max(unstyled, appeal);
                if (appeal + styled > choice.chosen.appeal || interest > choice.rival.interest)
                    choice.consider(
                        {*laid, card, PLAYING, inputs, value, appeal + styled, interest});
                if (hopeless) break;
            }
            if (!careless) likeliest = choice.chosen.discard;
        }
        choice.chosen.appeal = unstyled;  // How it lays does not sway what it takes.
        return choice;
    }

    static Outputs at_stock_out(Game laid, int discard) {
        laid.part_with(discard);
        return outcome(laid, laid.turn, STOCK_OUT);
    }

    // The cards whose loss breaks no meld, `first` leading if it is one. Wilds come last of all.
    static std::vector<int> discards(const Game& laid, const Table& table, bool any, int first) {
        const Hand& hand = laid.seats[laid.turn].hand;
        int dead[KINDS], least = 99, kept = laid.taken_for();
        for (int card = 0; card < KINDS; card++) {
            dead[card] = 999;
            if (!hand.count(card) || card == kept) continue;
            Hand rest = hand;
            rest.remove(card);
            dead[card] = card < TWO ? table.deadwood(rest) : 90;
            least = std::min(least, dead[card]);
        }
        std::vector<int> cards;
        for (int card = 0; card < KINDS; card++)
            if (dead[card] <= (any ? 90 : least + 1))
                cards.insert(card == first ? cards.begin() : cards.end(), card);
        return cards;
    }

    Choice think() {
        Outlook outlook(game, setup.rule_inputs);
        if (!must_draw) return best_finish(game, outlook, 0, -1e9f, NO_CARD);
        // The draw is played out even when a take is chosen, so that its value is learnt
        // everywhere.
        Inputs inputs = describe(game, outlook, {game, outlook}, {game, outlook}, NO_CARD);
        Outputs blind = forecast(inputs);
        Game drawn = after_draw();
        Choice draw = best_finish(drawn, {drawn, setup.rule_inputs}, 0, -1e9f, NO_CARD), takes;

        Hand hand = game.seats[game.turn].hand;
        int dead[2] = {outlook.mine.deadwood(hand), outlook.mine.deadwood(hand, 1)};
        int least = dead[0];
        for (int depth = 1; depth <= std::min<int>(game.deepest_take(), style().reach); depth++) {
            int card = game.pile[game.pile_size - depth];
            hand.add(card);
            int now[2] = {outlook.mine.deadwood(hand), outlook.mine.deadwood(hand, 1)};
            bool fits = card >= TWO || now[0] <= dead[0] || now[1] <= dead[1];
            least = std::min(least, now[0]);
            Random whim = dice(TAKE, card);
            if (depth == 1 || (fits && now[0] <= least + 6) || whim.uniform() < 0.03f * noise) {
                float bias = style().take_appeal * (depth - 1);
                if (whim.uniform() < 0.02f * noise) bias += 15;
                takes.include(best_finish(after_take(depth), outlook, bias,
                                          std::max(blind[0], takes.best[0]), draw.chosen.discard));
            }
            std::copy(now, now + 2, dead);
        }
        bool out = takes.chosen.ending != PLAYING;
        float appeal = blind[0] * POINTS + noise * dice(DRAW_OR_TAKE).normal() * 1.5f;
        Choice choice = appeal > takes.chosen.appeal ? draw : takes;
        choice.before_draw = {inputs, draw.best};
        if (out) return choice;
        choice.best = blind[0] > takes.best[0] ? draw.best : takes.best;
        if (blind[0] > takes.best[0]) choice.blind_draw = blind;
        return choice;
    }

    Finish play_medium() const {
        Game laid = after_laying(game, true);
        auto size = [&](const Game& g) { return g.seats[game.turn].hand.size; };
        if (must_draw) {
            Game taken = game.deepest_take() ? after_laying(after_take(1), true) : game;
            laid = game.deepest_take() && size(taken) <= size(laid)
                       ? taken
                       : after_laying(after_draw(), true);
        }
        if (auto out = going_out(laid)) return *out;
        return {laid, least_connected(laid)};
    }

    Choice choose() {
        turn_seed++;
        return is_medium() ? Choice{play_medium()} : think();
    }

    Ending make(const Finish& finish) {
        int seat = game.turn, laid = finish.game.cards_laid() - game.cards_laid();
        game = finish.game;
        if (finish.ending != PLAYING) return finish.ending;
        game.part_with(finish.discard);
        game.pile[game.pile_size++] = finish.discard;
        Player& me = game.seats[seat];
        if (finish.discard < TWO) me.thrown |= 1ull << finish.discard;
        me.turns++;
        me.waited += game.melded(seat) == 0;
        me.stalled = laid ? 0 : me.stalled + 1;
        me.laid_last = laid;
        game.idle++;
        if (!game.stock_size) return STOCK_OUT;
        game.turn = game.ahead(1);
        game.taken = game.move_count = 0;
        must_draw = true;
        return PLAYING;
    }
};
