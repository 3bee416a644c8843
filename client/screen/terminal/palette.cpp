#include "client/screen/terminal/palette.h"

#include <array>

namespace vedette::screen {
namespace {

/// A colour, by its number among 256 colours and among the 8 of ANSI.
struct Colour {
  int rich;
  int basic;
};

enum Ansi : int { kOwn = -1, kBlack, kRed, kGreen, kYellow, kBlue, kMagenta, kCyan, kWhite };

// Colours on the terminal's own background are mid-tones, which can be read on dark and on light.
constexpr auto kForegrounds = std::to_array<Colour>({
    {kOwn, kOwn},     // kPlain
    {244, kOwn},      // kFaint
    {172, kYellow},   // kAccent
    {35, kGreen},     // kGood
    {202, kMagenta},  // kAlert
    {167, kRed},      // kRed
    {16, kBlack},     // kDark
    {231, kWhite},    // kLight
    {124, kRed},      // kDarkRed
    {94, kBlack},     // kGround
    {22, kBlack},     // kWoods
    {25, kBlue},      // kWater
});

constexpr auto kBackgrounds = std::to_array<Colour>({
    {kOwn, kOwn},     // kNone
    {238, kBlue},     // kBar
    {231, kWhite},    // kCard
    {230, kWhite},    // kLand
    {187, kWhite},    // kLandShaded
    {107, kGreen},    // kWoods
    {153, kCyan},     // kRiver
    {74, kBlue},      // kSea
    {180, kYellow},   // kMountains
    {157, kCyan},     // kZone
    {160, kRed},      // kRedCounter
    {166, kRed},      // Orange
    {126, kRed},      // Magenta
    {94, kRed},       // Brown
    {136, kRed},      // Ochre
    {168, kRed},      // Rose
    {16, kBlack},     // kBlackCounter
    {25, kBlack},     // Blue
    {22, kBlack},     // Green
    {54, kBlack},     // Purple
    {30, kBlack},     // Teal
    {60, kBlack},     // Slate
    {217, kYellow},   // kSighting
    {220, kYellow},   // kCursor
    {28, kGreen},     // kStep
    {127, kMagenta},  // kAttack
});

/// A terminal with this many colours takes a colour's number as its red, green and blue.
constexpr int kDirectColours = 1 << 24;

/// Converts one of the 256 colours past the first 16, which are a cube of colours and then greys.
int rgb_of(int colour) {
  constexpr int kFirstInCube = 16;
  constexpr int kFirstGrey = 232;
  constexpr int kGreyStep = 0x010101;
  if (colour == kOwn) {
    return kOwn;
  }
  if (colour >= kFirstGrey) {
    return (8 + 10 * (colour - kFirstGrey)) * kGreyStep;
  }
  int rgb = 0;
  for (const int weight : {36, 6, 1}) {
    const int level = (colour - kFirstInCube) / weight % 6;
    rgb = rgb * 256 + (level == 0 ? 0 : 55 + 40 * level);
  }
  return rgb;
}

static_assert(kForegrounds.size() == static_cast<std::size_t>(Foreground::kWater) + 1);
static_assert(kBackgrounds.size() == static_cast<std::size_t>(Background::kAttack) + 1);

}  // namespace

TerminalStyle terminal_style(Style style, int colours) {
  const bool is_faint = style.foreground == Foreground::kFaint;
  if (colours < 8) {
    const bool is_mark =
        style.background == Background::kStep || style.background == Background::kAttack;
    return {.bold = style.bold,
            .dim = is_faint,
            .reverse = is_mark || style.background == Background::kCursor ||
                       style.background == Background::kBar,
            .underline = is_mark};
  }
  const Colour foreground = kForegrounds.at(static_cast<std::size_t>(style.foreground));
  const Colour background = kBackgrounds.at(static_cast<std::size_t>(style.background));
  if (colours >= kDirectColours) {
    return {.foreground = rgb_of(foreground.rich),
            .background = rgb_of(background.rich),
            .bold = style.bold};
  }
  if (colours >= 256) {
    return {.foreground = foreground.rich, .background = background.rich, .bold = style.bold};
  }
  // Bold black comes out grey on many such terminals.
  return {.foreground = foreground.basic == background.basic && background.basic != kOwn
                            ? kCyan
                            : foreground.basic,
          .background = background.basic,
          .bold = style.bold && foreground.basic != kBlack,
          .dim = is_faint};
}

}  // namespace vedette::screen
