#include "common/drawing/counters.h"

#include "common/base/unicode.h"
#include "common/rulebook/cards.h"

namespace vedette {
namespace {

constexpr int kCounterWidth = 36;
constexpr int kCounterHeight = 28;

Html token_shape(const Board& board, Side side, int width, int height, int offset = 0) {
  constexpr int kCornerRadius = 9;
  return markup(R"(<rect x="{}" y="{}" width="{}" height="{}" rx="{}"/>)", offset - width / 2,
                -offset - height / 2, width, height,
                side == wire::BLACK && !has_powers(board.setting()) ? 1 : kCornerRadius);
}

/// The variation selector keeps a phone from drawing the emblem as an emoji.
Html emblem_svg(const Board& board, Side side, int x, int y) {
  return has_powers(board.setting()) && is_side(side)
             ? markup(
                   R"svg(<g class="emblem" transform="translate({} {})"><circle r="6"/><text y="3.200">{}{}</text></g>)svg",
                   x, y, emblem_of(side), "\uFE0E")
             : Html{};
}

/// A long caption is squeezed, since its width depends on the device's type face.
Html caption_svg(std::string_view caption) {
  constexpr int kLooseColumns = 6;
  return markup(R"(<text y="10" class="caption"{}>{}</text>)",
                display_width(caption) > kLooseColumns
                    ? markup(R"( textLength="30" lengthAdjust="spacingAndGlyphs")")
                    : Html{},
                caption);
}

}  // namespace

Html symbol_definitions() {
  return markup(
      R"svg(<path id="capital" d="M0-6 1.600-2.100 5.700-1.900 2.600.8 3.500 4.900 0 2.700-3.500 4.900-2.600.8-5.700-1.900-1.600-2.100z"/>
<path id="arm-infantry" d="M-6-4H6V4H-6zL6 4M6-4-6 4"/>
<path id="arm-cavalry" d="M-6-4H6V4H-6zM6-4-6 4"/>
<path id="arm-artillery" d="M-6-4H6V4H-6zM-1.500 0a1.500 1.500 0 1 0 3 0a1.500 1.500 0 1 0-3 0M-.5 0a.5.5 0 1 0 1 0a.5.5 0 1 0-1 0"/>
<path id="arm-armour" d="M-6-4H6V4H-6zM-2-2H2a2 2 0 0 1 0 4H-2a2 2 0 0 1 0-4"/>)svg");
}

Html counter_svg(const Board& board, const CounterFace& face) {
  constexpr int kWideFigure = 100;
  return markup(
             R"({}{}<use href="#arm-{}" x="-8" y="-5"/><text x="7.500" y="-0.500" class="figure"{}>{}</text>{}{})",
             face.stacked > 1 ? token_shape(board, face.side, kCounterWidth, kCounterHeight, 3)
                              : Html{},
             token_shape(board, face.side, kCounterWidth, kCounterHeight), keyword(face.arm),
             face.sp >= kWideFigure ? markup(R"( textLength="16" lengthAdjust="spacingAndGlyphs")")
                                    : Html{},
             face.sp, caption_svg(face.short_name),
             face.stacked > 1
                 ? markup(
                       R"(<circle cx="-16" cy="-14" r="5.500"/><text x="-16" y="-11" class="caption stacked">{}</text>)",
                       face.stacked)
                 : Html{}) +
         emblem_svg(board, face.side, 16, -14);
}

Html sighting_svg(const Board& board, Side side, std::string_view figure, std::string_view age) {
  return markup(R"({}<text y="-0.500" class="figure">{}</text>{})",
                token_shape(board, side, kCounterWidth, kCounterHeight), figure, caption_svg(age)) +
         emblem_svg(board, side, 16, -14);
}

Html town_svg(const Board& board, Side owner, bool is_capital, int garrison_sp) {
  if (garrison_sp > 0) {
    return markup(R"(<g class="walls">{}</g>{}<text y="3.500">{}</text>{})",
                  token_shape(board, owner, 18, 18), token_shape(board, owner, 16, 16), garrison_sp,
                  is_capital ? markup(R"(<use href="#capital" x="10" y="-9" class="badge"/>)")
                             : Html{}) +
           emblem_svg(board, owner, -10, -9);
  }
  if (has_powers(board.setting()) && is_side(owner)) {
    return markup(
        R"({}<text y="3.500" class="suit">{}{}</text>{})", token_shape(board, owner, 14, 14),
        emblem_of(owner), "\uFE0E",
        is_capital ? markup(R"(<use href="#capital" x="8" y="-8" class="badge"/>)") : Html{});
  }
  return is_capital
             ? token_shape(board, owner, 16, 16) + markup(R"(<use href="#capital" y="0.300"/>)")
             : token_shape(board, owner, 10, 10);
}

}  // namespace vedette
