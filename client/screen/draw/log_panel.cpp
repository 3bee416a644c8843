#include <algorithm>

#include <fmt/format.h>

#include "client/screen/draw/panels.h"
#include "client/screen/draw/widgets.h"
#include "client/seat/text/news_text.h"
#include "common/base/unicode.h"
#include "common/reports/fact_traits.h"

namespace vedette::screen {
namespace {

Style report_style(const wire::Fact& fact, Side own) {
  const bool is_ruled = !fact.reason().empty();
  switch (traits_of(fact, own).tone) {
    case Tone::kFaint: return kFaint;
    case Tone::kChat: return {Foreground::kGood};
    case Tone::kDice: return {Foreground::kAccent};
    case Tone::kUrgent: return {Foreground::kAlert};
    case Tone::kImportant: return is_ruled ? Style{Foreground::kAlert} : kStrong;
    case Tone::kRoutine:
    case Tone::kSetup:
    case Tone::kPlain: break;
  }
  return is_ruled ? Style{Foreground::kAlert} : Style{};
}

bool is_new(const ScreenModel& model, std::size_t index) {
  return !model.ui.other_view && index >= model.ui.new_from && index < model.ui.new_until;
}

}  // namespace

int draw_log(Canvas& canvas, Rect rect, const ScreenModel& model) {
  const int height = std::max(rect.height - 1, 0);
  // Newest first, and no more of a long log than can be seen.
  std::vector<StyledLine> lines;
  const auto add = [&](const wire::Report& report, bool marked) {
    const Strings wrapped = wrap(client::brief_report_text(model.board, report), rect.width - 3);
    for (std::size_t line = wrapped.size(); line-- > 0;) {
      lines.push_back({{marked ? "▌" : " ", kAccent},
                       {(line == 0 ? "" : "  ") + wrapped[line],
                        report_style(report.fact(), model.view.army().side())}});
    }
  };
  const Repeated<wire::Whisper>& whispers = model.state.personal.whispers();
  auto whisper = model.ui.other_view ? whispers.rend() : whispers.rbegin();
  for (std::size_t index = model.log.size();
       index-- > 0 && std::ssize(lines) < height + model.ui.log_scroll;) {
    const wire::Report& report = model.log[index];
    for (; whisper != whispers.rend() && whisper->report().number() >= report.number(); ++whisper) {
      add(whisper->report(), is_new(model, index));
    }
    if (!is_routine(report)) {
      add(report, is_new(model, index) || (model.is_replay && index + 1 == model.log.size()));
    }
  }
  const int scroll = std::clamp(static_cast<int>(lines.size()) - height, 0, model.ui.log_scroll);

  int news = 0;
  for (std::size_t index = model.ui.new_from; is_new(model, index) && index < model.log.size();
       ++index) {
    news += is_routine(model.log[index]) ? 0 : 1;
  }
  draw_heading(canvas, rect,
               {{"Log", kStrong},
                {news > 0 ? fmt::format(" · ▌{} new since you left", news) : "", kAccent},
                {scroll > 0 ? " · PgDn for newer" : " · PgUp for older", kFaint}});
  for (int line = std::min(scroll + height, static_cast<int>(lines.size())) - 1; line >= scroll;
       --line) {
    canvas.write(rect.cut_top(1), lines[static_cast<std::size_t>(line)]);
  }
  return scroll;
}

}  // namespace vedette::screen
