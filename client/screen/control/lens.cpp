#include "client/screen/control/lens.h"

#include "client/seat/picture/replay.h"

namespace vedette::screen {
namespace {

using client::Stride;
using Reports = std::vector<wire::Report>;
using Log = decltype(Lens::log);

void with_answer(Desk& desk, const wire::Request& request,
                 const std::function<void(const wire::Answer&)>& use) {
  desk.run(client::Plan{.request = request, .present = [use](const wire::Answer& answer) {
                          use(answer);
                          return client::Reply{};
                        }});
}

/// Fetches only what `held` lacks.
void with_log(Desk& desk, Audience audience, const Log& held,
              const std::function<void(const Log&)>& use) {
  wire::Request request;
  request.mutable_read_log()->set_audience(audience);
  request.mutable_read_log()->set_after(static_cast<int>(held->size()));
  with_answer(desk, request, [held, use](const wire::Answer& answer) {
    if (answer.reports().empty()) {
      return use(held);
    }
    const auto log = std::make_shared<Reports>(*held);
    log->insert(log->end(), answer.reports().begin(), answer.reports().end());
    use(log);
  });
}

/// Report 0 is the present.
void with_view(Desk& desk, Audience audience, int report,
               const std::function<void(const wire::View&)>& use) {
  wire::Request request;
  request.mutable_recall()->set_audience(audience);
  request.mutable_recall()->set_report(report);
  with_answer(desk, request, [use](const wire::Answer& answer) { use(answer.view()); });
}

void replay_at(Desk& desk, Audience audience, const Log& log, int report) {
  with_view(desk, audience, report, [&desk, audience, log, report](const wire::View& view) {
    State& state = desk.state();
    state.lens = Lens{audience, log, view, report};
    state.log_scroll = 0;
    state.selected.reset();
    if (const Area area = scene_of_action(log->at(static_cast<std::size_t>(report - 1)).fact());
        area != wire::NO_AREA) {
      state.cursor = area;
    }
  });
}

/// Opens the audience's replay as that card was first turned.
void replay_from_card(Desk& desk, Audience audience, int card) {
  with_log(desk, audience, std::make_shared<Reports>(), [&desk, audience, card](const Log& log) {
    replay_at(desk, audience, log, client::turning_of(*log, card));
  });
}

}  // namespace

void look_through(Desk& desk, Audience audience) {
  State& state = desk.state();
  state.selected.reset();
  if (audience == desk.picture().seat.audience()) {
    return state.lens.reset();
  }
  // Until the server answers, only what is public is on show.
  state.lens = Lens{audience, std::make_shared<Reports>()};
  state.lens->view.set_audience(audience);
  *state.lens->view.mutable_table() = desk.picture().view.table();
  *state.lens->view.mutable_standings() = desk.picture().view.standings();
  refresh_lens(desk);
}

void return_to_present(Desk& desk) {
  const Side side = side_on_show(desk.scene());
  look_through(desk, is_side(side) ? audience_of(side) : desk.picture().seat.audience());
}

void switch_view(Desk& desk) {
  const Scene scene = desk.scene();
  if (!scene.picture.view.has_truth()) {
    return desk.refuse("The other side's view, and the truth, open when the campaign ends.");
  }
  const Audience next = scene.view.audience() == wire::UMPIRE
                            ? wire::RED_SIDE
                            : static_cast<Audience>(scene.view.audience() + 1);
  if (is_replay(scene)) {
    replay_from_card(desk, next, scene.view.table().card_number());
  } else if (is_umpire(scene)) {
    look_through(desk, next);
  }
}

void refresh_lens(Desk& desk) {
  const std::optional<Lens>& lens = desk.state().lens;
  if (!lens || lens->report) {
    return;
  }
  with_log(desk, lens->audience, lens->log, [&desk, audience = lens->audience](const Log& log) {
    with_view(desk, audience, 0, [&desk, audience, log](const wire::View& view) {
      // The user may have looked elsewhere meanwhile.
      if (std::optional<Lens>& current = desk.state().lens;
          current && current->audience == audience && !current->report) {
        current = Lens{audience, log, view};
      }
    });
  });
}

void start_replay(Desk& desk) {
  replay_from_card(desk, desk.scene().view.audience(), 1);
}

void replay_from_report(Desk& desk, int report) {
  const Audience audience = desk.scene().view.audience();
  with_log(desk, audience, std::make_shared<Reports>(),
           [&desk, audience, report](const Log& log) { replay_at(desk, audience, log, report); });
}

bool press_in_replay(Desk& desk, Key key) {
  const Lens& lens = desk.state().lens.value();
  const auto go = [&](int from, int direction, Stride stride) {
    replay_at(desk, lens.audience, lens.log, seek(*lens.log, from, direction, stride));
    return true;
  };
  const int report = lens.report.value();
  switch (key) {
    case key::kRight:
    case U' ': return go(report, 1, Stride::kReport);
    case key::kLeft: return go(report, -1, Stride::kReport);
    case key::kDown: return go(report, 1, Stride::kCard);
    case key::kUp: return go(report, -1, Stride::kCard);
    case key::kHome: return go(0, 1, Stride::kCard);
    case key::kEnd: return go(static_cast<int>(lens.log->size()), 1, Stride::kCard);
    case key::kEscape:
    case U'h':
    case U'q': return_to_present(desk); return true;
    default: return false;
  }
}

}  // namespace vedette::screen
